"""A test presses faster than a person, and a slow machine slower, so events tell a time that only presses move on."""

PRESS_CLOCK = """{
    window.pressGapMs = 1000;
    let now = 0;
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (now += pressGapMs), true);
    Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
}"""
