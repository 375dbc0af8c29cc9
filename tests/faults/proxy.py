"""A proxy that cuts, stalls and forgets connections, and can drop the reply to a write."""

import asyncio


class Proxy:
    """`target` is a socket's path or a (host, port). A request that holds the bytes `write` is a write."""

    def __init__(self, target=None, write=b""):
        self.target = target
        self.write = write
        self.stalled = False
        self.dropping = False
        """While true, a write gets through, but its reply ends the connection instead."""
        self.dropped = 0
        self.pipes = set()
        self._servers = []

    async def listen(self, path=None, target=None):
        """On a socket's path, or else on a free port of this machine. Each path may have a target of its own."""
        loop = asyncio.get_running_loop()

        def accept():
            return _Pipe(self, target).near

        if path:
            self._servers.append(await loop.create_unix_server(accept, str(path)))
        else:
            self._servers.append(await loop.create_server(accept, "127.0.0.1", 0, backlog=1024))
            self.port = self._servers[-1].sockets[0].getsockname()[1]

    def cut(self):
        for pipe in list(self.pipes):
            pipe.cut()

    def stall(self):
        self.stalled = True

    def resume(self):
        """What was held arrives late, even if its sender has given up and gone."""
        self.stalled = False
        for pipe in list(self.pipes):
            pipe.flush()

    def forget(self):
        """The open connections go silent for good, as behind a firewall that lost its table. Returns them."""
        for pipe in self.pipes:
            pipe.forgotten = True
        return list(self.pipes)

    def close(self):
        for server in self._servers:
            server.close()
        self.cut()


class _Pipe:
    def __init__(self, proxy, target):
        self.proxy, self.target = proxy, target
        self.near, self.far = _End(self), _End(self)
        self.forgotten = self.doomed = False

    async def connect(self):
        loop, target = asyncio.get_running_loop(), self.target or self.proxy.target
        try:
            if target is None:
                raise ConnectionRefusedError
            if isinstance(target, str):
                await loop.create_unix_connection(lambda: self.far, target)
            else:
                await loop.create_connection(lambda: self.far, *target)
        except OSError:
            self.cut()
        if self in self.proxy.pipes:
            self.flush()
        else:
            self.cut()

    def received(self, end, data):
        if end is self.far and self.doomed:
            self.proxy.dropped += 1
            self.cut()
            return
        self.doomed |= end is self.near and self.proxy.dropping and self.proxy.write in data
        end.held += data
        self.flush()

    def flush(self):
        if self.proxy.stalled or self.forgotten or not self.far.transport:
            return
        for source, sink in ((self.near, self.far), (self.far, self.near)):
            if source.held and not sink.transport.is_closing():
                sink.transport.write(source.held)
            source.held = b""
            if source.gone:
                sink.transport.close()
                self.proxy.pipes.discard(self)

    def cut(self):
        self.proxy.pipes.discard(self)
        for end in (self.near, self.far):
            end.held = b""
            if end.transport:
                end.transport.abort()


class _End(asyncio.Protocol):
    def __init__(self, pipe):
        self.pipe = pipe
        self.transport = None
        self.held = b""
        self.gone = False

    def connection_made(self, transport):
        self.transport = transport
        if self is self.pipe.near:
            self.pipe.proxy.pipes.add(self.pipe)
            self._connecting = asyncio.ensure_future(self.pipe.connect())

    def data_received(self, data):
        self.pipe.received(self, data)

    def connection_lost(self, error):
        self.gone = True
        self.pipe.flush()
