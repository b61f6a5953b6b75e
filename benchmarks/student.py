"""A student without a browser: Streamlit's websocket protocol, to a server on loopback."""

import asyncio
import uuid
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any

import requests
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect

_RESTARTED = ForwardMsg.FINISHED_EARLY_FOR_RERUN


@dataclass
class Student:
    socket: ClientConnection
    port: int
    address: str
    query: str
    page_hash: str = ""
    session: str = ""
    fields: dict[str, tuple[str, Any, str]] = field(default_factory=dict)  # by label

    async def change(self, label: str, value: float) -> str:
        """Set a number field or a slider, and return the text of the reply."""
        kind, widget, fragment = self.fields[label]
        message = BackMsg()
        message.rerun_script.fragment_id = fragment
        state = message.rerun_script.widget_states.widgets.add(id=widget.id)
        if kind == "slider":
            state.double_array_value.data.append(value)
        else:
            state.double_value = value
        return await self.run(message)

    async def press(self, label: str) -> str:
        _, widget, fragment = self.fields[label]
        message = BackMsg()
        message.rerun_script.fragment_id = fragment
        message.rerun_script.widget_states.widgets.add(id=widget.id, trigger_value=True)
        return await self.run(message)

    async def upload(self, label: str, content: bytes) -> str:
        file_id, message = str(uuid.uuid4()), BackMsg()
        await asyncio.to_thread(self._put, file_id, content)
        state = message.rerun_script.widget_states.widgets.add(id=self.fields[label][1].id)
        state.file_uploader_state_value.uploaded_file_info.add(name="data.csv", file_id=file_id)
        return await self.run(message)

    def _put(self, file_id: str, content: bytes) -> None:
        with requests.Session() as http:
            http.trust_env, server = False, f"http://127.0.0.1:{self.port}/_stcore"
            token = {"X-Xsrftoken": str(http.get(f"{server}/health").cookies["_streamlit_xsrf"])}
            address = f"{server}/upload_file/{self.session}/{file_id}"
            http.put(address, files={"file": content}, headers=token).raise_for_status()

    async def run(self, message: BackMsg) -> str:
        message.rerun_script.query_string = self.query
        message.rerun_script.page_script_hash = self.page_hash
        message.rerun_script.page_name = "" if self.page_hash else self.address
        await self.socket.send(message.SerializeToString())
        texts: list[str] = []
        while True:
            reply = ForwardMsg.FromString(await self.socket.recv(decode=False))
            texts += self._note(reply)
            if reply.HasField("script_finished") and reply.script_finished != _RESTARTED:
                return "\n".join(texts)

    def _note(self, reply: ForwardMsg) -> list[str]:
        if reply.HasField("new_session"):
            self.session = reply.new_session.initialize.session_id
        if reply.HasField("navigation"):
            self.page_hash = reply.navigation.page_script_hash
        if reply.HasField("page_info_changed"):
            self.query = reply.page_info_changed.query_string
        element = reply.delta.new_element
        match kind := element.WhichOneof("type"):
            case "number_input" | "slider" | "button" | "file_uploader" | "download_button":
                widget = getattr(element, kind)
                self.fields[widget.label] = kind, widget, reply.delta.fragment_id
            case "progress":
                return [element.progress.text]
            case "text" | "metric" | "alert":
                return [getattr(element, kind).body]
            case "exception":
                raise RuntimeError(element.exception.message)
        return []


@asynccontextmanager
async def student(port: int, link: str) -> AsyncIterator[Student]:
    """A student who has opened this link, such as "triplot?a=2"."""
    url = f"ws://127.0.0.1:{port}/_stcore/stream"
    async with connect(url, max_size=None, proxy=None, ping_interval=None) as socket:
        address, _, query = link.partition("?")
        somebody = Student(socket, port, address, query)
        await somebody.run(BackMsg())
        yield somebody
