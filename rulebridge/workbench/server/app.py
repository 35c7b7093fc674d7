"""The server's routes, and the guard that keeps other users and other web pages out."""

import socket
from collections.abc import Awaitable, Callable
from hmac import compare_digest
from inspect import signature
from typing import Any

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware, RequestResponseEndpoint
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from rulebridge.core.errors import RulebridgeError
from rulebridge.workbench.server.files import ChangedMeanwhileError
from rulebridge.workbench.server.session import Session

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8470
LARGEST_REQUEST = 32 << 20  # bytes
HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}


def listening_socket(port: int | None) -> socket.socket:
    """Without a port, the usual one if it is free, and else any."""
    try:
        return socket.create_server((LOOPBACK, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listening_socket(0)
        raise RulebridgeError(f"cannot listen on port {port}: {error.strerror}; choose another --port") from None


def create_app(session: Session, token: str, port: int) -> Starlette:
    async def page(request: Request) -> Response:
        return HTMLResponse(await run_in_threadpool(session.page))

    async def guard(request: Request, proceed: RequestResponseEndpoint) -> Response:
        response = _refusal(request, token, port) or await proceed(request)
        response.headers.update(HEADERS)
        return response

    def failure(request: Request, error: Exception) -> Response:
        return PlainTextResponse(str(error), 409 if isinstance(error, ChangedMeanwhileError) else 400)

    routes = [
        Route("/", page),
        Route("/state", _endpoint(session.state)),
        Route("/file", _endpoint(session.read_file)),
        Route("/file", _endpoint(session.save_file), methods=["POST"]),
        Route("/marks", _endpoint(session.add_marks), methods=["POST"]),
        Route("/explain", _endpoint(session.explain), methods=["POST"]),
        Route("/find", _endpoint(session.find), methods=["POST"]),
    ]
    middleware = [Middleware(BaseHTTPMiddleware, dispatch=guard)]
    return Starlette(routes=routes, middleware=middleware, exception_handlers={RulebridgeError: failure})


def _refusal(request: Request, token: str, port: int) -> Response | None:
    """The Host stops a site that points its name at this machine, and the Origin any other page in the browser.

    The token is no cookie, since a browser would send that to every other port as well.
    """
    host = request.headers.get("host")
    if host not in (f"{LOOPBACK}:{port}", f"localhost:{port}"):
        return PlainTextResponse("this server answers only at the address that it printed", 403)
    if request.headers.get("origin", f"http://{host}") != f"http://{host}":
        return PlainTextResponse("this server answers only its own page", 403)
    given = request.query_params.get("token") or request.headers.get("authorization", "").removeprefix("Bearer ")
    if not compare_digest(given.encode(), token.encode()):
        return PlainTextResponse("the token is missing or outdated; open the address that 'serve' printed", 403)
    if request.method == "POST" and int(request.headers.get("content-length", LARGEST_REQUEST)) >= LARGEST_REQUEST:
        return PlainTextResponse(f"a request must state its length, and stay under {LARGEST_REQUEST >> 20} MB", 413)
    return None


def _endpoint(method: Callable[..., Any]) -> Callable[[Request], Awaitable[Response]]:
    """Calls a method of the session with the fields of the query, or of the JSON body."""

    async def endpoint(request: Request) -> Response:
        try:
            fields = await request.json() if request.method == "POST" else dict(request.query_params)
            arguments = signature(method).bind(**{name: value for name, value in fields.items() if name != "token"})
            for name, value in arguments.arguments.items():
                kind = arguments.signature.parameters[name].annotation
                if not isinstance(value, getattr(kind, "__origin__", kind)):
                    raise TypeError(f"'{name}' has the wrong type")
        except (ValueError, TypeError, AttributeError, RecursionError) as error:
            raise RulebridgeError(f"a malformed request: {error}") from None
        return JSONResponse(await run_in_threadpool(method, *arguments.args))

    return endpoint
