# Model-translated.

plugins-title = Приклучоци
plugins-add = Додај приклучок…
plugins-open-folder = Отвори папка
plugins-hint = За да додадеш игра, притисни „Додај приклучок“ и избери ја нејзината zip-датотека или библиотека. За да напишеш своја, изврши „parlour plugin new“.
plugins-installed = Инсталирани
plugins-refused = Не може да се вчитаат
plugins-version = Верзија { $version } · { $origin }
plugins-bundled = Доаѓа со Parlour
plugins-remove = Отстрани
plugins-remove-named = Отстрани { $name }
plugins-remove-title = Да се отстрани { $name }?
plugins-remove-text = Датотеката ќе биде избришана. Резултатите и зачуваните игри остануваат.
plugins-removed = Отстрането: { $name }.
plugins-remove-failed = { $name } не може да се отстрани: { $detail }
plugins-install = Инсталирај
plugins-install-title = Да се инсталира { $name }?
plugins-install-replaces = Ја заменува секоја друга верзија од истата игра.
plugins-added = Инсталирано: { $name } { $version }.
plugins-not-added = { $name } не е инсталиран. { $reason }
plugins-build-failed = Компајлирањето не успеа. Сè уште работи последната исправна верзија.
plugins-position-lost = Новата верзија не може да ја прочита позицијата, па започни нова игра. { $detail }
plugins-no-file-manager = Не може да се стартува менаџер на датотеки ({ $detail }). Папката е { $folder }

plugin-refused-unreadable = Датотеката не може да се прочита: { $detail }.
plugin-refused-unwritable = Не може да се инсталира: { $detail }.
plugin-refused-not-a-library = Оваа датотека не е библиотека.
plugin-refused-truncated = Датотеката е нецелосна: копирај ја или преземи ја повторно.
plugin-refused-other-system = Направена е за { $detail }, а не за овој компјутер.
plugin-refused-forbidden = Овој компјутер не дозволува додадени програми да се извршуваат од твоите папки (монтирани се со „noexec“). Обрати се кај оној што го одржува.
plugin-refused-unloadable = Системот не може да ја вчита: { $detail }.
plugin-refused-not-a-plugin = Оваа библиотека не е игра за Parlour.
plugin-refused-stale = Направена е со SDK што не одговара на оваа верзија на Parlour: компајлирај ја повторно.
plugin-refused-too-new = Потребна е понова верзија на Parlour.
plugin-refused-manifest = Нејзиниот манифест е неисправен: { $detail }.
plugin-refused-died = Запре при вчитувањето ({ $detail }).
plugin-refused-duplicate = Друга библиотека веќе е играта „{ $detail }“.
