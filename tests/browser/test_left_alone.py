"""A phone that is left on the table: its screen, its audio, and its Back button."""

from playwright.sync_api import expect

WAKE_LOCK = """window.awake = false;
navigator.wakeLock.request = async () => {
  if (window.refusing) throw new DOMException("No recent tap", "NotAllowedError");
  awake = true;
  return { released: false, async release() { awake = false; this.released = true } };
};"""
AUDIO = """window.pitches = [];
window.AudioContext = class extends AudioContext {
  constructor() { super(); window.audio = this }
};
const setValue = AudioParam.prototype.setValueAtTime;
AudioParam.prototype.setValueAtTime = function (value, at) {
  if (value) pitches.push(value);
  return setValue.call(this, value, at);
};"""
HIDE = """Object.defineProperty(document, "hidden", { value: true });
document.dispatchEvent(new Event("visibilitychange"))"""


def test_the_screen_stays_on_during_a_game_until_five_minutes_pass_without_a_move(visit):
    player = visit(script=WAKE_LOCK, speed=100)  # so five minutes take three seconds
    player.start()
    for _ in range(4):
        player.play("2")
        player.page.wait_for_timeout(1000)
        assert player.page.evaluate("awake")
    player.until("!awake")
    player.play("2")
    player.until("awake")
    player.leave()
    assert not player.page.evaluate("awake")


def test_a_wake_lock_that_is_refused_is_asked_for_again_at_the_next_tap(visit):
    player = visit(script=f"{WAKE_LOCK} window.refusing = true")
    player.start()
    assert not player.page.evaluate("refusing = false; awake")
    player.play("4")
    player.until("awake")


def test_the_sound_rises_with_the_turn_total_and_wakes_for_each_roll(visit):
    player = visit(script=AUDIO, reduced_motion="reduce")
    player.start()
    for rolls in (1, 2, 3):
        player.until("audio.state === 'suspended'")  # it has been idle
        player.play("5")
        player.until(f"pitches.length === {rolls}")
    low, middle, high = player.page.evaluate("pitches")
    assert low < middle < high


def test_the_audio_sleeps_at_once_when_muted_or_hidden(visit):
    player = visit(script=AUDIO, speed=0.1, reduced_motion="reduce")  # too slow to become idle
    player.start()
    player.until("audio.state === 'running'")
    for state in ("suspended", "running"):
        player.button("Menu").click()
        player("#mute").press("Enter")
        player.page.keyboard.press("Escape")
        player.until(f"audio.state === '{state}'")
    player.page.evaluate(HIDE)
    player.until("audio.state === 'suspended'")


def test_a_phones_back_closes_the_menu(visit):
    keep_it = "CloseWatcher = class extends CloseWatcher { constructor() { super(); back = this } }"
    player = visit(script=f"window.back = null; {keep_it}")
    player.button("Menu").click()
    player.page.evaluate("back.requestClose()")  # as Back does
    expect(player.button("Menu")).to_have_attribute("aria-expanded", "false")
