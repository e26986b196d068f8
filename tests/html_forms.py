"""A page's forms, read from its HTML, filled in and sent as a browser would."""

from dataclasses import dataclass, field
from html.parser import HTMLParser
from urllib.parse import urljoin

SAMPLES = {
    "date": "2099-12-01",
    "email": "sample@example.org",
    "number": "2",
    "password": "pam be civil",
    "time": "19:30",
}


@dataclass
class Control:
    """A field. A list, or a set of boxes or buttons that share a name, has `options`."""

    kind: str
    is_required: bool
    values: list = field(default_factory=list)
    # What each says, by its value.
    options: dict = field(default_factory=dict)


@dataclass
class Form:
    action: str
    controls: dict = field(default_factory=dict)
    # Each as the name and value that pressing it sends, if any.
    buttons: list = field(default_factory=list)

    def __getitem__(self, name):
        """What it holds, in the page's words."""
        control = self.controls[name]
        return [control.options.get(value, value).strip() for value in control.values]

    def fill(self, **answers):
        """An option is named by its value or by its words."""
        for name, answer in answers.items():
            control = self.controls[name]
            by_words = {words.strip(): value for value, words in control.options.items()}
            given = answer if isinstance(answer, list) else [answer]
            control.values = [by_words.get(str(one), str(one)) for one in given]
        return self

    def complete(self):
        """Answers whatever must be answered. Lists get different answers, where they can."""
        blank = [c for c in self.controls.values() if c.is_required and not any(c.values)]
        for place, control in enumerate(blank):
            options = list(filter(None, control.options)) or [SAMPLES.get(control.kind, "Sample")]
            control.values = [options[place % len(options)]]
        return self

    def data(self, press=None):
        """With the button named `press`, or else the first."""
        pressed = next((b for b in self.buttons if press in (None, *b)), {})
        return {name: control.values for name, control in self.controls.items()} | pressed

    def send(self, client, press=None, **options):
        return client.post(self.action, self.data(press), **options)


class Page(HTMLParser):
    """Has the `forms` that are sent by POST, and the words of its `notices` and `errors`."""

    def __init__(self, response):
        super().__init__()
        self._address = getattr(response, "address", "") or response.wsgi_request.get_full_path()
        self._form = self._control = self._option = self._notice = None
        self.forms, self._notices = [], []
        if response.get("Content-Type", "").startswith("text/html"):
            self.feed(response.text)

    @property
    def notices(self):
        return [" ".join(words.split()) for _, _, words in self._notices]

    @property
    def errors(self):
        return [" ".join(words.split()) for _, is_error, words in self._notices if is_error]

    def handle_starttag(self, tag, attributes):
        given = {name: value or "" for name, value in attributes}
        classes = set(given.get("class", "").split())
        if classes & {"notice", "errorlist"} and not self._notice:
            self._notice = [tag, bool(classes & {"error", "errorlist"}), ""]
            self._notices.append(self._notice)
        if tag == "form" and given.get("method") == "post":
            self._form = Form(urljoin(self._address, given.get("action", "")))
            self.forms.append(self._form)
        elif self._form is None or "disabled" in given:
            return
        elif tag == "button" and given.get("type") != "button":
            named = {given["name"]: given.get("value", "")} if "name" in given else {}
            self._form.buttons.append(named)
        elif tag in ("input", "select", "textarea") and "name" in given:
            self._add_control(given.get("type", tag), given)
        elif tag == "option":
            self._add_option(given["value"])
            if "selected" in given or not self._control.values:
                self._control.values = [given["value"]]

    def handle_data(self, words):
        if self._notice:
            self._notice[2] += words
        if self._option is not None:
            self._control.options[self._option] += words
        elif self._control and self._control.kind == "textarea":
            self._control.values = [words.strip()]

    def handle_endtag(self, tag):
        if self._notice and tag == self._notice[0]:
            self._notice = None
        if tag in ("option", "label", "form"):
            self._option = None
        if tag in ("textarea", "form"):
            self._control = None
        if tag == "form":
            self._form = None

    def _add_control(self, kind, given):
        blank = Control(kind, "required" in given)
        self._control, self._option = self._form.controls.setdefault(given["name"], blank), None
        if kind in ("radio", "checkbox"):
            self._add_option(value := given.get("value", "on"))
            self._control.values += [value] * ("checked" in given)
        elif kind not in ("select", "textarea", "file"):
            self._control.values.append(given.get("value", ""))

    def _add_option(self, value):
        self._option = value
        self._control.options[value] = ""


def open_form(client, address, to=None):
    """The page's first form that is sent to `to`, or else back to the page."""
    forms = Page(client.get(address)).forms
    return next((form for form in forms if form.action == (to or address)), None)
