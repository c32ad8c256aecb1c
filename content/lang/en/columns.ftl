columns-title = How to read { $name }
columns-change = Change how it is read
columns-save = Save
columns-saved = It now gives { $what }.
columns-waiting = { $name } is waiting. When you have finished here, you will be asked how to read it.
columns-skip = Skip
columns-skip-all = Skip all { $count }

## Why the user is asked

columns-doubt-two-readings = This can be read in two ways, and this is the likelier. Check that the answers marked as right are right.
columns-doubt-base = The answers are numbers, and nothing shows what they count from. Check that the answers marked as right are right.
columns-doubt-base-too = The answers are numbers, and what they count from is a guess too.
columns-doubt-no-key = Nothing shows for certain where the right answers are. Say above each column what it holds, and check the questions.
columns-doubt-outdated = The reading that was kept no longer fits the file, so this is a new guess. Check the questions.
columns-doubt-left-out = Most rows gave no question. Say above each column what it holds, and check the questions.

## A column's part

columns-column = Column { $name }
columns-column-headed = Column { $name }: { $header }
columns-field = Field { $name }
columns-part-question = Question
columns-part-answer = Answer
columns-part-choice = Choice
columns-part-wrong = Wrong
columns-part-explanation = Explanation
columns-part-picture = Picture
columns-part-automatic = Automatic
columns-part-ignore = Ignore
columns-about-question = What is asked
columns-about-answer = The right answer, or its letter or number
columns-about-choice = The right one is among these
columns-about-wrong = A choice that is never right
columns-about-explanation = Shown after the answer
columns-about-picture = A picture’s file name or address
columns-about-automatic = Type, difficulty, ticks and the like
columns-about-ignore = Not used at all

## The table

columns-keys = The answer is given as
columns-keys-spoken = The answer is given as: { $way }
columns-keys-text = Text
columns-keys-letter = Letter
columns-keys-from = Number from { $first }
columns-header = Header
columns-header-none = None
columns-header-up = The header is a row higher
columns-header-down = The header is a row lower
columns-header-here = Row { $line } is the header
columns-separator = Separator
columns-separator-comma = Comma
columns-separator-semicolon = Semicolon
columns-separator-tab = Tab
columns-separator-bar = Vertical bar
columns-separator-auto = Automatic
columns-row = Row { $line }
columns-row-header = Row { $line }, the header
columns-row-left-out = Row { $line }, left out
columns-more-rows = { $count ->
    [one] … and { $count } more row
   *[other] … and { $count } more rows
}
columns-page = Columns { $first }–{ $last } of { $total }
columns-previous = Earlier columns
columns-next = Further columns
columns-group = Group { $number }
columns-sheet-previous = Previous sheet
columns-sheet-next = Next sheet
columns-sheet-used = Take questions from here
columns-sheet-unused = No questions are taken from here.
columns-sheet-guessed = Its reading is a guess.
columns-sheets-alike = { $count ->
    [one] Same for { $count } sheet like it
   *[other] Same for { $count } sheets like it
}

## What it gives

columns-left-out = { $count ->
    [one] { $count } row left out
   *[other] { $count } rows left out
}
columns-so-far = In the first rows: { $what }. Counting the rest…
columns-and-more = { $reason } (and { $count } more like it)
columns-need-question = Mark the column that holds the questions.
columns-need-answer = Mark the column that holds the right answers. If one column is always right, mark it as Answer and the other choices as Wrong.
columns-need-filled-answer = The column of answers is empty. Mark another, or fill in the answers and add the file again.
columns-need-fitting-answer = The answers point at none of the choices. Check the columns; if the choices are only the wrong ones, mark them as Wrong.
columns-need-keys = Say whether the answers count from 0 or from 1, or are the choices’ texts.
columns-need-header = There are no questions under this header. Try another row.
columns-cause-base = The right answers are numbers that could count from 0 or from 1.
columns-cause-two-readings = The file can be read in two ways.
columns-cause-no-key = Nothing shows where the questions and their right answers are.
columns-cause-no-choices = The column { $name } seems to point at choices, but they were not found.
columns-cause-ambiguous = the answer “{ $key }” could be a choice or its position
content-cause-no-sheet = there is no sheet “{ $detail }”
