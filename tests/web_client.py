"""A visitor to a real server, whom `tests.html_forms` can drive as it does Django's client."""

import gzip
from email.message import Message
from http.cookiejar import CookieJar
from types import SimpleNamespace
from urllib.parse import urlencode, urlsplit
from urllib.request import HTTPCookieProcessor, HTTPSHandler, ProxyHandler, Request, build_opener


class Answer:
    def __init__(self, response):
        self.status, self.get = response.status, response.headers.get
        self.address = urlsplit(response.url)._replace(scheme="", netloc="").geturl()
        self.content = response.read()
        if self.get("Content-Encoding") == "gzip":
            self.content = gzip.decompress(self.content)

    @property
    def text(self):
        return self.content.decode()


class WebClient:
    """Keeps cookies and follows redirects. A status of 400 or more raises `HTTPError`."""

    def __init__(self, url, tls=None, timeout=120, session=""):
        self._url, self._timeout, self._jar = url, timeout, CookieJar()
        handlers = ProxyHandler({}), HTTPCookieProcessor(self._jar), HTTPSHandler(context=tls)
        self._opener = build_opener(*handlers)
        if session:
            headers = Message()
            headers["Set-Cookie"] = f"{session}; Path=/"
            self._jar.extract_cookies(SimpleNamespace(info=lambda: headers), Request(url))

    @property
    def cookies(self):
        return "; ".join(f"{cookie.name}={cookie.value}" for cookie in self._jar)

    def get(self, address, headers=None):
        return self._fetch(address, None, headers or {})

    def post(self, address, data):
        return self._fetch(address, urlencode(data, doseq=True).encode(), {"Origin": self._url})

    def _fetch(self, address, body, headers):
        request = Request(self._url + address, body, {"Accept-Encoding": "gzip", **headers})
        with self._opener.open(request, timeout=self._timeout) as response:
            return Answer(response)
