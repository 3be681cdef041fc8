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


async def use(server: Server, done: asyncio.Event) -> None:
    async with transport(server) as streams, ClientSession(*streams[:2]) as client:
        try:
            await list_and_call(server["name"], client)
        except Exception as error:  # Whatever the SDK raises, the server is lost.
            print(server["name"], repr(error)[:300], file=sys.stderr)
        finally:
            done.set()


async def list_and_call(name: str, client: ClientSession) -> None:
    show(instructions=(await asyncio.wait_for(client.initialize(), PATIENCE)).instructions)
    cursor = None
    # The SDK leaves paging to its caller.
    for _ in range(MAX_PAGES):
        listed = await asyncio.wait_for(client.list_tools(cursor), PATIENCE)
        for tool in listed.tools:
            show(server=name, tool=tool.model_dump())
            try:
                result = await asyncio.wait_for(client.call_tool(tool.name, {"text": "hi"}), PATIENCE)
                show(result=result.model_dump())
            except Exception as error:  # Whatever the SDK raises, the result is lost.
                print(name, tool.name, repr(error)[:300], file=sys.stderr)
        if not (cursor := listed.nextCursor):
            break


async def try_server(server: Server) -> None:
    """Returns before the connection is closed, which the SDK may never finish."""
    done = asyncio.Event()
    tasks = [asyncio.create_task(use(server, done)), asyncio.create_task(done.wait())]
    await asyncio.wait(tasks, timeout=4 * PATIENCE, return_when=asyncio.FIRST_COMPLETED)


async def main() -> None:
    await asyncio.gather(*map(try_server, json.loads(sys.argv[2])))
    os._exit(0)


logging.disable()
asyncio.run(main())
