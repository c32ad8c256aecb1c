content-title = Content
content-add-folder = Add folder
content-open-folder = Open folder
content-remove = Remove
content-download = Download pictures
content-page = { $first }–{ $last } of { $total }
content-quizzes = Quizzes
content-pictures = Pictures
content-faults = Other problems
content-faults-about = These tables, scripts and translations of yours have faults. Until they are mended, the bundled values are used.
content-loose-pictures = My pictures
content-drop-hint = Drop quizzes, photos, a folder or a zip anywhere on this window.
content-empty-category = No pictures here yet. Put some in this category’s folder.
content-yours = Yours
content-bundled = Comes with Parlour
content-endless = Endless questions
content-samples = A script makes these questions. Here are a few.
content-unusable = Cannot be played
content-question-count = { $count ->
    [one] { $count } question
   *[other] { $count } questions
}
content-picture-count = { $count ->
    [one] { $count } picture
   *[other] { $count } pictures
}
content-file-count = { $count ->
    [one] { $count } file
   *[other] { $count } files
}
content-problem-count = { $count ->
    [one] { $count } problem
   *[other] { $count } problems
}
content-more = … and { $count } more
content-show-all = Show all
content-downloadable = { $count ->
    [one] { $count } more picture can be downloaded from the internet.
   *[other] { $count } more pictures can be downloaded from the internet.
}
content-at-line = Line { $line }: { $reason }
content-in-file = { $file }: { $reason }
content-and = { $first }, { $second }
content-adding = Adding { $name }…
content-downloading = Downloading pictures…
content-added = Added: { $what }.
content-added-partly = Added: { $what }. Left out: { $count }.
content-added-with-web = { $added } Pictures on the web: { $count }. You can download them on the Content screen.
content-refused = { $name } was not added: { $reason }
content-downloaded = Downloaded: { $count } of { $total }.
content-removed = Removed: { $name }.
content-remove-title = Remove { $name }?
content-remove-body = This deletes { $files } from your content folder. Saved games and whatever came with Parlour stay.
content-replace = Replace
content-keep-both = Keep both
content-no-questions = The chosen quiz packs have no questions.
content-needs-newer = This game needs a newer Parlour.
content-add = Add
content-add-title = Add a quiz, a picture, a folder or a zip
content-left-out = These were left out of the last addition or download.
content-folder-unopened = The folder could not be opened ({ $reason }). It is at { $folder }
content-no-picture = “{ $category }” has no such picture.
content-download-failed = { $summary } { $reason }
content-conflict = { $more ->
    [0] You already have a different “{ $name }”. Replace it?
   *[other] You already have a different “{ $name }”, and { $more } more like it. Replace them?
}

## What is wrong with a file or a question

content-cause-other = { $detail }
content-cause-unreadable = cannot be read: { $detail }
content-cause-unwritable = cannot be written: { $detail }
content-cause-not-a-file = this is not an ordinary file
content-cause-empty-file = the file is empty
content-cause-too-large = the file is too large: the limit is { $detail } MB
content-cause-too-deep = nested too deeply: the limit is { $detail } levels
content-cause-too-many = too many items: the limit is { $detail }
content-cause-too-long = a text is too long: the limit is { $detail } characters
content-cause-entities = XML entity declarations are refused, as they can expand without limit
content-cause-outside = “{ $detail }” points outside its folder
content-cause-linked = the drawing points outside itself, to “{ $detail }”: embed that picture instead
content-cause-expands = the archive expands to too much data: the limit for its size is { $detail } MB
content-cause-damaged = the file is damaged or incomplete: { $detail }
content-cause-syntax = cannot be understood: { $detail }
content-cause-newer = version { $detail } needs a newer release of Parlour
content-cause-guessed = read as { $detail }; if letters look wrong, save the file as UTF-8
content-cause-unknown-key = unknown key “{ $detail }”
content-cause-misspelt = unknown key { $detail }
content-cause-missing-key = “{ $detail }” is missing
content-cause-wrong-type = “{ $detail }” has the wrong kind of value
content-cause-not-a-quiz = no questions were recognised: Parlour reads spreadsheets, Word and text documents, JSON, YAML and TOML, and the exports of Moodle, Anki, Quizlet, QTI and H5P
content-cause-no-header = nothing shows which column has the right answers: add a header such as “Question, Correct answer, Wrong 1, Wrong 2”, or say what is where, as in “parlour content add FILE --columns prompt=A,answer=B,wrong=C:D”
content-cause-no-fields = no questions with their right answers were found: if there are some, name their fields, as in --columns prompt=text,choices=options,answer=key
content-cause-no-choices = the column { $detail } seems to point at choices, but they were not found: say where they are, as in --columns choices=C:F
content-cause-save-as = { $detail } files cannot be read: save the sheet as XLSX or CSV
content-cause-no-questions = the file holds no questions
content-cause-kind = questions of the kind “{ $detail }” cannot be asked
content-cause-unknown-kind = “{ $detail }” is not a kind: write choice, true-false, typed, several, number, match, order, gaps or card
content-cause-unfit = “{ $detail }” does not go with this question's other keys
content-cause-not-a-pair = each pair needs two sides, and “{ $detail }” does not have them
content-cause-essay = an essay question has no right answer to check
content-cause-description = this is text with no answers, not a question
content-cause-braces = a question needs exactly one pair of braces; put a backslash before any other brace
content-cause-no-prompt = the question has no text
content-cause-no-key = no right answer is marked: the answer key is missing
content-cause-bad-key = the answer “{ $detail }” is not one of the choices
content-cause-ambiguous-key = the answer “{ $detail }” could be a choice or its position: give the choice's letter
content-cause-choice-count = a question needs 2 to 8 choices, and this has { $detail }
content-cause-empty-choice = a choice has no text
content-cause-extra-cells = the row has more cells than the table has columns: put quotes round text that holds the separator
content-cause-stray = this line belongs to no question
content-cause-missing = the file “{ $detail }” is missing
content-cause-media = the question is asked without its picture or sound “{ $detail }”
content-cause-not-a-picture = not a picture in a known format (JPEG, PNG, WebP, GIF, BMP, TIFF, HEIC, SVG)
content-cause-variant = this variety of { $detail } is not supported: save it as JPEG or PNG
content-cause-avif = AVIF pictures are not supported: save it as JPEG or PNG
content-cause-too-many-pixels = the picture is too large ({ $detail } pixels): the limit is 128 megapixels
content-cause-bad-address = “{ $detail }” is not an http or https address
content-cause-not-content = neither a quiz nor a picture
content-cause-aside = taken for a note about its folder: if it is a quiz, add it on its own
content-cause-nothing-usable = there is no quiz, picture or game content here
content-cause-download = the download failed: { $detail }
content-cause-busy = the server is busy: try again in { $detail } min
content-cause-cancelled = cancelled
content-cause-counts-from = the right answers are numbers that could count from 0 or from 1: say which, with --columns first=0 or --columns first=1
content-cause-two-readings = the file can be read in two ways; choose one with “parlour content add FILE --columns”: { $detail }
content-cause-no-column = there is no column or field “{ $detail }”
content-cause-bad-columns = “{ $detail }” does not say how to read a sheet: write it as prompt=C,choices=D:F,answer=B,first=0
content-cause-sheet-unused = no questions were taken from the sheet “{ $detail }”
content-cause-locked = the file is protected by a password: save a copy without one
content-cause-save-as-word = { $detail } files cannot be read: save the document as Word (.docx) or as plain text
content-cause-item-count = a matching or ordering question needs 2 to 20 items, and this has { $detail }
content-cause-gap-count = the text needs one ___ for each answer ({ $detail } in all), and at most 20
content-cause-not-a-number = “{ $detail }” is not a number
content-cause-repeated = “{ $detail }” stands twice, with different answers
content-cause-keys-disagree = the right answer is marked in two ways that disagree
content-cause-unclear = its parts cannot be told apart near “{ $detail }”: lay it out like the other questions, one choice to a line
content-cause-partly-read = “{ $detail }” is left out of the question
content-cause-web-picture = its picture is on the web, at “{ $detail }”: it is asked without it until you download the pack's pictures
content-cause-old-equation = it has an equation in the old format of Equation Editor or MathType: convert the equations in Word
content-cause-no-names = nothing shows which column has the pupils' names: head it “Name”, or two of them “First name” and “Surname”
content-cause-gave-up = the file is damaged in a way that stopped its reader
