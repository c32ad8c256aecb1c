question-true = True
question-false = False
question-type-answer = Type your answer
question-type-number = Type a number
question-not-a-number = Type only the number, in digits.
question-gap-not-a-number = Type only the number in gap { $number }, in digits.
question-submit = Answer
question-pass = I don’t know
question-turn = Turn over
question-knew = I knew it
question-missed = Not yet
question-gap = Gap { $number }
question-words = Words for gaps: { $numbers }

question-how-several = Tick all that are right.
question-how-match = Pick one on each side to pair them, or drag.
question-how-order = Drag them into order, or pick one up with a click or its number. Then press Answer.
question-how-carry = Move it with ↑ and ↓ and put it down with Enter, or pick its new place.
question-how-gaps = Fill each gap.
question-how-words = Fill each gap: pick a word, or type it.
question-how-card = Think of the answer, then turn the card over.
question-how-back = Did you know it?
question-paused-timed = Every move is saved. If you leave now, this timed question counts as missed.
question-paused-about = Every move is saved. If you leave now, this question will wait, but you will start its answer afresh.

question-joined = { $left } is paired with { $right }.
question-picked-up = { $item } is picked up. Move it with the up and down arrows.
question-moved = { $item }: place { $place } of { $count }.
question-filled = Gap { $number }: { $word }

question-right = Right!
question-wrong = Not this time
question-given-title = Your answer
question-expected-title = Right answer
question-given = Your answer: { $answer }
question-expected = Right answer: { $answer }
question-no-answer = No answer

question-picture = The question's picture
question-picture-called = Picture { $tag }
question-picture-missing = A picture that belongs to this question is missing.
question-enlarge = Enlarge the picture
question-close-picture = Close
question-formula-failed = A formula could not be typeset, so it is shown as it was written.

pack-card-count = { $count ->
    [one] { $count } card
   *[other] { $count } cards
}
pack-picture-remedy = To supply a missing picture, put it in { $folder } under the name given above. If the file should hold its own pictures, export it again with them.
pack-cards-left-out = { $size }. Cards left out, since the game keeps score: { $count }
pack-others-left-out = { $size }. Left out, since the game cannot ask their kind: { $count }
pack-only-cards = Only cards, which are left out, since the game keeps score
pack-only-other-kinds = Only kinds of question that the game cannot ask
question-only-cards = The chosen quiz packs have only cards, which a game that keeps score leaves out. Choose another pack.
question-only-other-kinds = The chosen quiz packs have only kinds of question that this game cannot ask. Choose another pack.
