"""The workbench's questions, one in each file. `claims` and `forecast` each serve two of them."""
