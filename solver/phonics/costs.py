"""What a teacher would frown at in a chain, as costs. A negative one is a reward."""

from collections.abc import Sequence

from solver.languages import ENGLISH
from solver.phonics.graph import Edge, Node
from solver.phonics.lessons import Lesson
from solver.steps import Kind

AGE_COSTS = {4: 0, 6: 3, 8: 12, 9: 20}
JITTER = 12  # The most that the seed adds to a word.
ENDING = 15  # Cats after cat teaches little, unless the ending is today's lesson.
EXTRA_SOUND = 2  # For each sound past the third.
TWO_SOUNDS = 5  # Keeps at, an and it, which join very many words, out of most chains.
PICTURE = -3  # A word with a picture on the pupil's sheet.
SEEN_WORD = 7  # For each earlier chain that has the word.
SEEN_STEP = 10  # For a step that an earlier chain took. It keeps a small lesson's week varied.
SAME_PLACE = 9  # Two steps running in one place, as in cat, hat, mat.
SAME_CHANGE = 4  # For each earlier change in that place.
FIRST_RESIZE = -3  # The first step that adds a sound, and the first that removes one.
LATER_RESIZE = 16  # Each later one.
TWO_FOR_ONE = 20  # Fish to fix swaps one sound for two, so it is kept for the lesson on x.
NEW_FOCUS = -8  # The first word with ay, in a lesson on ai and ay.


def word_cost(node: Node, lesson: Lesson) -> int:
    """What a word costs in any chain of this lesson."""
    last = node.word.spellings[-1]
    has_idle_ending = last.is_ending and last.name not in lesson.focus
    size = EXTRA_SOUND * (len(node.sounds) - 3) if len(node.sounds) > 2 else TWO_SOUNDS
    picture = PICTURE * (node.word.text in ENGLISH.pictures)
    return AGE_COSTS[node.age] + ENDING * has_idle_ending + size + picture


def step_cost(edge: Edge, earlier: Sequence[Edge]) -> int:
    """What a step costs after the `earlier` steps of its chain."""
    alike = [each.place for each in earlier if each.kind is edge.kind]
    if edge.kind is Kind.CHANGE:
        cost = SAME_CHANGE * (1 + alike.count(edge.place))
    else:
        cost = LATER_RESIZE if alike else FIRST_RESIZE
    is_same_place = bool(earlier) and earlier[-1].place == edge.place
    return cost + SAME_PLACE * is_same_place + TWO_FOR_ONE * edge.is_double
