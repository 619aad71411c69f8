"""A network between a page and its server, for a test to interfere with."""

import json
import re


class Network:
    def __init__(self, page):
        self.sockets = []
        self.moves = []
        self._dead = []
        # Each is given a message, and returns the message to deliver or None to lose it.
        self.up = self.down = lambda message: message
        page.route_web_socket(re.compile("/live"), self._relay)

    def _relay(self, near):
        far = near.connect_to_server()
        self.sockets.append(near)

        def send_up(text):
            message = json.loads(text)
            if message["type"] == "move":
                self.moves.append(message)
            if near not in self._dead and (delivered := self.up(message)):
                far.send(json.dumps(delivered))

        def send_down(text):
            if near not in self._dead and (delivered := self.down(json.loads(text))):
                near.send(json.dumps(delivered))

        near.on_message(send_up)
        far.on_message(send_down)

    def tell_page(self, message):
        self.sockets[-1].send(json.dumps(message))

    def go_silent(self):
        """Loses messages without closing anything, as a phone out of reach does."""
        self.up = self.down = lambda message: None

    def kill_socket(self):
        """The open socket carries nothing more, though a new one would."""
        self._dead.append(self.sockets[-1])

    def mend(self):
        self.up = self.down = lambda message: message
