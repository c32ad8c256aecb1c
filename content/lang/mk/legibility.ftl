# Model-translated.

## Each profile's text and voice

legibility = Читање
legibility-about = Овие поставки се на профилот { $name }. Секој профил има свои.
text-size-percent = { $percent }%
text-size-now = Големина на текстот: { $percent }%
text-size-keys = { CTRL() } и + или − ја менуваат на секој екран, а { CTRL() }+0 ја враќа обичната.
legibility-high-contrast = Висок контраст
legibility-wide-spacing = Поголем проред и растојание меѓу буквите
legibility-read-aloud = Читај го на глас секое ново прашање
legibility-voice-about = Во игра, копчето со звучник или { CTRL() }+R го чита прашањето на глас.
legibility-no-voice = Прашањата не може да се читаат на глас, бидејќи на овој компјутер не е најден синтетизатор на говор.
legibility-no-voice-linux = Прашањата не може да се читаат на глас, бидејќи овој компјутер нема синтетизатор на говор. Инсталирајте espeak-ng или speech-dispatcher и стартувајте го Parlour повторно.

## Reading a question aloud

speak = Прочитај го прашањето на глас
speak-stop = Запри го читањето
speak-failed = Синтетизаторот на говор не проработи. Проверете ги поставките за звук и говор на компјутерот.

## Only spoken

spoken-picture = Слика.
spoken-picture-of = Слика: { $description }.
spoken-gap = празно место
spoken-partners = Поврзете ги со:
spoken-words = Зборови на избор:
spoken-plus = плус
spoken-minus = минус
spoken-times = по
spoken-divided = поделено со
spoken-equals = е еднакво на
spoken-power = на степен
spoken-root = квадратен корен од
spoken-less = е помало од
spoken-greater = е поголемо од
spoken-at-most = е помало или еднакво на
spoken-at-least = е поголемо или еднакво на
spoken-unequal = не е еднакво на
spoken-plus-minus = плус минус
spoken-open-bracket = отворена заграда
spoken-close-bracket = затворена заграда
