"""A stand-in for a browser's push service, on loopback. It reads messages as the browser would."""

import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode
from py_vapid import Vapid

HANG = "hang"


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.messages, self.asked = Queue(), []
        # What it answers for a device, if not yes: HANG, or a status and headers.
        self.replies = {}
        self.secrets = {}
        self.is_closing = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.is_closing.set()
        self.shutdown()
        self.server_close()

    def subscription(self, device):
        key, auth = self.secrets[device] = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        point = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        return {
            "endpoint": f"{self.url}/{device}",
            "p256dh": urlsafe_base64_encode(point),
            "auth": urlsafe_base64_encode(auth),
        }

    def devices_told(self):
        return sorted(message["device"] for message in self.messages.queue)


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service, device = self.server, self.path.strip("/")
        sealed = self.rfile.read(int(self.headers["Content-Length"]))
        service.asked.append(device)
        reply = service.replies.get(device)
        if reply == HANG:
            service.is_closing.wait()
            return
        if reply is None:
            reply = self._take(device, sealed), {}
        status, headers = reply
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()

    def _take(self, device, sealed):
        token, _, signer = self.headers["Authorization"].removeprefix("vapid t=").partition(",k=")
        claims = json.loads(urlsafe_base64_decode(token.split(".")[1]))
        if not Vapid.verify(self.headers["Authorization"]) or claims["aud"] != self.server.url:
            return 403
        if len(sealed) > 4096:
            return 413
        key, auth = self.server.secrets[device]
        message = json.loads(http_ece.decrypt(sealed, private_key=key, auth_secret=auth))
        told = {"ttl": int(self.headers["TTL"]), "urgency": self.headers["Urgency"]}
        self.server.messages.put(message | told | {"device": device, "signer": signer})
        return 201

    def log_message(self, *message):
        pass
