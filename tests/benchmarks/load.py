"""A small load generator for loopback, light enough not to be what is measured."""

import re
import selectors
import socket
from collections import Counter
from time import perf_counter

LENGTH = re.compile(rb"(?i)content-length: (\d+)")


def request(path):
    return f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAccept-Encoding: gzip\r\n\r\n".encode()


def load(port, paths, clients):
    """Ask for each path once, over kept-alive connections. Gives the statuses and the seconds."""
    waiting, statuses = [request(path) for path in reversed(paths)], Counter()
    with selectors.DefaultSelector() as selector:
        began = perf_counter()
        for _ in range(clients):
            connection = socket.create_connection(("127.0.0.1", port))
            connection.sendall(waiting.pop())
            selector.register(connection, selectors.EVENT_READ, bytearray())
        while selector.get_map():
            ready = selector.select(30)
            assert ready, "the server has stopped answering"
            for (connection, _, _, received), _ in ready:
                chunk = connection.recv(1 << 16)
                assert chunk, "the server closed a connection"
                received += chunk
                head, parted, body = received.partition(b"\r\n\r\n")
                if not parted or len(body) < int(LENGTH.search(head)[1]):
                    continue
                statuses[int(head[9:12])] += 1
                received.clear()
                if waiting:
                    connection.sendall(waiting.pop())
                else:
                    selector.unregister(connection)
                    connection.close()
        return statuses, perf_counter() - began
