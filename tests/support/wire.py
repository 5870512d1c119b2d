"""A socket that fails when a browser test tells it to."""

import json


class Wire:
    """Stands in a tab's socket, and loses the server's messages of one type."""

    def __init__(self, page):
        self.loses = None
        self.lost = 0
        self.is_cut = False
        page.route_web_socket("**/ws/**", self.connect)

    def connect(self, tab):
        self.tab = tab
        if self.is_cut:
            tab.close()
        else:
            tab.connect_to_server().on_message(self.relay)

    def relay(self, message):
        if json.loads(message)["type"] == self.loses:
            self.lost += 1
        else:
            self.tab.send(message)
