"""Django's shell for tests: it starts once, and runs each piece of code in a fork of itself."""

import contextlib
import io
import json
import os
import sys
import traceback

import django
from django.core.management import call_command


def answer(code):
    output, has_failed = io.StringIO(), False
    with contextlib.redirect_stdout(output):
        try:
            call_command("shell", verbosity=0, command=code)
        except BaseException:
            has_failed = True
            traceback.print_exc(file=output)
    return {"has_failed": has_failed, "output": output.getvalue()}


if __name__ == "__main__":
    django.setup()
    for line in sys.stdin:
        # The fork opens its own connections and fills its own caches, as a new process would.
        if not (child := os.fork()):
            print(json.dumps(answer(json.loads(line))), flush=True)
            os._exit(0)
        if os.waitpid(child, 0)[1]:
            sys.exit("the fork died before it answered")
