"""A controller for a browser that has none."""

from playwright.sync_api import expect

BUTTONS = {"a": 0, "b": 1, "x": 2, "y": 3, "rb": 5, "start": 9}
BUTTONS |= {"up": 12, "down": 13, "left": 14, "right": 15}

#: A tap lasts exactly one reading, so that a slow frame never turns it into a held button.
FAKE = """{
  const readings = [];
  navigator.getGamepads = () => {
    const { button, done } = readings.shift() ?? {};
    if (done) queueMicrotask(done);
    const buttons = Array.from({ length: 17 }, (_, at) => ({ pressed: at === button }));
    return [null, { buttons, axes: [0, 0, 0, 0] }];
  };
  window.tapGamepad = (button) => new Promise((done) => readings.push({}, { button }, { done }));
}"""

WAY_TO = """(target) => {
  if (target === document.activeElement) return null;
  const [to, from] = [target, document.activeElement].map((one) => one.getBoundingClientRect());
  if (to.top >= from.bottom - 6) return "down";
  if (to.bottom <= from.top + 6) return "up";
  return to.left > from.left ? "right" : "left";
}"""
PATIENT_STEPS = 30


def steer_to(target, step):
    """Steps towards it as a player would, until it has the focus."""
    expect(target).to_be_visible()
    for _ in range(PATIENT_STEPS):
        if way := target.evaluate(WAY_TO):
            step(way)
        else:
            break
    expect(target).to_be_focused()


class Gamepad:
    def __init__(self, page):
        self.page = page
        page.add_init_script(FAKE)

    def tap(self, *names):
        for name in names:
            self.page.evaluate("(button) => tapGamepad(button)", BUTTONS[name])

    def choose(self, target):
        steer_to(target, self.tap)
        self.tap("a")
