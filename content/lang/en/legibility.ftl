## Each profile's text and voice

legibility = Reading
legibility-about = These settings belong to { $name }. Each profile has its own.
text-size-percent = { $percent }%
text-size-now = Text size: { $percent }%
text-size-keys = { CTRL() } and + or − change it on any screen, and { CTRL() }+0 sets it back.
legibility-high-contrast = High contrast
legibility-wide-spacing = Wider spacing of letters and lines
legibility-read-aloud = Read each question aloud as it appears
legibility-voice-about = In a game, the loudspeaker button or { CTRL() }+R reads the question aloud.
legibility-no-voice = Questions cannot be read aloud, because no voice was found on this computer.
legibility-no-voice-linux = Questions cannot be read aloud, because this computer has no voice. Install espeak-ng or speech-dispatcher, and start Parlour again.

## Reading a question aloud

speak = Read the question aloud
speak-stop = Stop reading
speak-failed = The computer’s voice did not work. Check its sound and speech settings.

## Only spoken

spoken-picture = A picture.
spoken-picture-of = A picture: { $description }.
spoken-gap = blank
spoken-partners = Match them with:
spoken-words = Words to choose from:
spoken-plus = plus
spoken-minus = minus
spoken-times = times
spoken-divided = divided by
spoken-equals = equals
spoken-power = to the power of
spoken-root = the square root of
spoken-less = is less than
spoken-greater = is greater than
spoken-at-most = is less than or equal to
spoken-at-least = is greater than or equal to
spoken-unequal = is not equal to
spoken-plus-minus = plus or minus
spoken-open-bracket = open bracket
spoken-close-bracket = close bracket
