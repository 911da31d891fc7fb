"""Lets in only the browser that was given this launch's link, and only from the app's own pages."""

from collections.abc import Callable

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mmtba.review.access import HOST, Access, same
from mmtba.review.problems import Problem

_COOKIE_SECONDS = 90 * 24 * 3600  # it outlives a closed browser, and is void once the app stops

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; style-src-attr 'unsafe-inline'; "
    "img-src 'self' data: blob:; media-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Cache-Control": "no-store",  # a deleted lesson must not live on in the browser's cache
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}


class Guard:
    def __init__(self, app: ASGIApp, access: Access, refuse: Callable[[Request, Problem], Response]) -> None:
        self._app, self._access, self._refuse = app, access, refuse
        port = "" if access.port == 80 else f":{access.port}"
        self._hosts = {HOST + port, "localhost" + port}
        self._spent: set[str] = set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        if scope["type"] != "http":
            return await send({"type": "websocket.close"})

        place, _, _ = scope["path"][1:].partition("/")
        if same(place, self._access.place):
            scope = {**scope, "root_path": self._access.root}

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        return await (self._instead(Request(scope)) or self._app)(scope, receive, send_guarded)

    def _instead(self, request: Request) -> Response | None:
        """What is answered in place of the app, if anything."""
        host = request.headers.get("host", "").lower()
        own, reading = f"http://{host}", request.method in ("GET", "HEAD")
        if host not in self._hosts or request.headers.get("origin", own) != own:
            return self._refuse(request, Problem("foreign", 403))
        if reading and self._opens(request.query_params.get("token", "")):
            return self._admitted(request)
        # Another port of this machine is "same-site", so the cookie comes with its requests too.
        if request.headers.get("sec-fetch-site", "none") not in ("none", "same-origin"):
            return self._refuse(request, Problem("foreign", 403))
        session = request.cookies.get(self._access.cookie, "")
        if not (request.scope.get("root_path") and same(session, self._access.session)):
            return self._refuse(request, Problem("locked", 401))
        return None

    def _opens(self, token: str) -> bool:
        if token not in self._spent and self._access.is_for_one_use(token):
            self._spent.add(token)
            return True
        return same(token, self._access.token)

    def _admitted(self, request: Request) -> Response:
        """A link clicked on another site takes a step of its own, or the cookie would be held back."""
        is_direct = request.headers.get("sec-fetch-site", "none") == "none"
        access, home = self._access, f"{self._access.root}/"
        response = (
            RedirectResponse(home, 303) if is_direct else HTMLResponse(headers={"Refresh": f"0; url={home}"})
        )
        response.set_cookie(
            access.cookie, access.session, _COOKIE_SECONDS, path=home, httponly=True, samesite="strict"
        )
        return response
