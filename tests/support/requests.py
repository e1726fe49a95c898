"""A browser page's requests: holding one back or losing it, and waiting for all."""

import time
from contextlib import contextmanager

WATCH_REQUESTS = """{
    window.requestsUnderWay = 0;
    const { send } = XMLHttpRequest.prototype;
    // Counted out a task later, by when the page has sent whatever follows from the answer.
    const done = () => setTimeout(() => (requestsUnderWay -= 1));
    XMLHttpRequest.prototype.send = function (body) {
        requestsUnderWay += 1;
        this.addEventListener("loadend", done);
        send.call(this, body);
    };
    null;
}"""


def settle(page):
    """Waits until a page that runs WATCH_REQUESTS has all its answers."""
    page.evaluate("async () => { do await new Promise((go) => setTimeout(go, 10)); while (requestsUnderWay) }")


def intercept(page, address, handler, **options):
    """`page.route` returns before the page has heard of it, and a key press can overtake the news."""
    page.route(address, handler, **options)
    # A message and not a timer, since a test may have stopped the clock.
    page.evaluate("""() => new Promise((go) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => go();
        port2.postMessage(0);
    })""")


@contextmanager
def holding_back(page, address):
    """The page's next request for it is sent only as the block ends."""
    held = []
    intercept(page, address, lambda route: held.append(route), times=1)
    yield
    deadline = time.monotonic() + 10
    while not held:
        assert time.monotonic() < deadline, f"The page never asked for {address}."
        page.wait_for_timeout(10)
    held.pop().continue_()


def lose_next(page, address="**/do/**", *, counted=True):
    """The page's next request for it gets no answer. It reaches the server only if it is `counted`."""

    def lose(route):
        if counted:
            route.fetch()
        route.abort()

    intercept(page, address, lose, times=1)


def counting(page):
    """The paths that the page asks for from now on, streams and fonts aside."""
    page.evaluate(WATCH_REQUESTS)
    settle(page)
    paths = []
    page.on("request", lambda request: request.resource_type in ("xhr", "fetch") and paths.append(request.url))
    return paths
