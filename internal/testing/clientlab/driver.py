"""driver.py SECONDS SERVERS: with the Python SDK, lists and calls each server's tools, and prints what it hands over."""
import asyncio
import json
import logging
import os
import sys
from typing import Any, AsyncContextManager, TypedDict

from mcp import ClientSession, StdioServerParameters
from mcp.client.sse import sse_client
from mcp.client.stdio import stdio_client
from mcp.client.streamable_http import streamablehttp_client

PATIENCE = float(sys.argv[1])
MAX_PAGES = 50


class Server(TypedDict, total=False):
    name: str
    command: list[str]
    url: str
    sse: bool


def show(**members: object) -> None:
    print(json.dumps(members, default=str), flush=True)


def transport(server: Server) -> AsyncContextManager[tuple[Any, ...]]:
    if command := server.get("command"):
        return stdio_client(StdioServerParameters(command=command[0], args=command[1:]), open(os.devnull, "w"))
    return (sse_client if server.get("sse") else streamablehttp_client)(server["url"])


async def use(server: Server) -> None:
    async with transport(server) as streams, ClientSession(*streams[:2]) as client:
        show(instructions=(await asyncio.wait_for(client.initialize(), PATIENCE)).instructions)
        cursor = None
        # The SDK leaves paging to its caller.
        for _ in range(MAX_PAGES):
            listed = await asyncio.wait_for(client.list_tools(cursor), PATIENCE)
            for tool in listed.tools:
                show(server=server["name"], tool=tool.model_dump())
                try:
                    result = await asyncio.wait_for(client.call_tool(tool.name, {"text": "hi"}), PATIENCE)
                    show(result=result.model_dump())
                except Exception as error:  # Whatever the SDK raises, the result is lost.
                    print(server["name"], tool.name, repr(error)[:300], file=sys.stderr)
            if not (cursor := listed.nextCursor):
                break


async def main() -> None:
    servers: list[Server] = json.loads(sys.argv[2])
    for server, error in zip(servers, await asyncio.gather(*map(use, servers), return_exceptions=True)):
        if error:
            print(server["name"], repr(error)[:300], file=sys.stderr)


logging.disable()
asyncio.run(main())
