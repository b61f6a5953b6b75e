// Press the download button of a picture that has just been drawn, as soon as it is on the page.
(function press(tries) {
  const button = document.querySelector(".st-key-save button");
  if (button) button.click();
  else if (tries) setTimeout(press, 100, tries - 1);
})(100);
