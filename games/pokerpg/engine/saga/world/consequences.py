"""What an effect does to the story's own state."""

from collections.abc import Iterator
from dataclasses import replace

from games.pokerpg.engine.saga.story.conditions import FAILED
from games.pokerpg.engine.saga.story.effects import Effect, Verb
from games.pokerpg.engine.saga.world.outlook import Outlook


def is_of_the_story(now: Outlook, effect: Effect) -> bool:
    if effect.verb in (Verb.GIVE, Verb.TAKE):
        return effect.subject in now.story.key_items
    return effect.verb in _OF_THE_STORY


_OF_THE_STORY = (Verb.SET, Verb.CLEAR, Verb.ADD, Verb.REP, Verb.QUEST, Verb.DON, Verb.FINISH)


def record(now: Outlook, effect: Effect) -> Effect | None:
    """Returns what happened, if the player should hear of it."""
    progress, story, subject = now.progress, now.story, effect.subject
    match effect.verb:
        case Verb.SET:
            progress.flags[subject] = effect.amount
        case Verb.CLEAR:
            progress.flags.pop(subject, None)
        case Verb.ADD:
            _add(progress.flags, subject, effect.amount)
        case Verb.GIVE:
            _add(progress.key_items, subject, effect.amount)
            return effect
        case Verb.TAKE if taken := min(effect.amount, progress.key_items.get(subject, 0)):
            _add(progress.key_items, subject, -taken)
            return replace(effect, amount=taken)
        case Verb.REP if subject in story.factions and effect.amount:
            _add(progress.reputation, subject, effect.amount)
            return effect
        case Verb.QUEST if now.moves(effect):
            is_first = subject not in progress.quests
            progress.quests.setdefault(subject, []).append(effect.stage)
            progress.recent = [*(each for each in progress.recent if each != subject), subject]
            # A quest that fails before it was ever heard of is no news.
            if not (is_first and effect.stage == FAILED):
                return replace(effect, amount=len(progress.quests[subject]))
        case Verb.DON if subject in story.dons and subject not in progress.dons:
            progress.dons.append(subject)
            return effect
        case Verb.FINISH if subject == now.chapter.id and not progress.is_between_chapters:
            progress.finished = progress.chapter
            return effect
    return None


def lapsed_quests(now: Outlook) -> Iterator[Effect]:
    """The failures of begun quests whose time has passed."""
    for key in sorted(now.progress.quests):
        quest = now.story.quests.get(key)
        if quest and quest.fails_when and now.holds(quest.fails_when):
            yield Effect(verb=Verb.QUEST, subject=key, stage=FAILED)


def _add(counts: dict[str, int], key: str, amount: int) -> None:
    counts[key] = counts.get(key, 0) + amount
    if not counts[key]:
        del counts[key]
