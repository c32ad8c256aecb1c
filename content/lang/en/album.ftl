album-new = New category
album-create = Create
album-edit = Edit
album-name = Name of the category
album-search = Search
album-none-found = No picture has that in its title, file name or credit.
album-empty = No pictures yet. Drop some on this window, paste one, or press Add.
album-title = Title
album-credit = Credit
album-licence = Licence

## Adding and removing

album-add-title = Add pictures, a folder or a zip
album-adding = Adding pictures…
album-paste = Paste
album-pasted-name = Pasted picture
album-nothing-to-paste = There is no picture to paste. Copy a picture, or its file, first.
album-delete-body = This deletes “{ $file }” from your content folder, and cannot be undone. Games that have begun keep the picture.
album-hide-body = Its file is not in your content folder, so the picture is only hidden from games. You can show it again here.
album-restore = Show hidden ({ $count })
album-restored = The hidden pictures are back.

## The crop

album-crop = Crop
album-crop-frame = The part that games get
album-crop-value = { $width }% wide and { $height }% high, { $left }% from the left and { $top }% from the top
album-crop-reset = No crop
album-crop-done = Done
album-crop-hint = Drag the frame, its edges or its corners. The photo itself is not changed.
album-crop-keys = Arrows: move · + −: size · A D: width · W S: height · Delete: whole picture
album-wrong-crop = `crop` needs `left`, `top`, `width` and `height` in per cent, all within the picture

## Saving

album-saved = Saved
album-saving = Saving…
album-not-saved = Not saved
album-unsaved = Your last changes are not saved. { $fault }
album-retry = Try again
album-unreadable = Nothing can be changed here until this file is mended. { $fault }
album-withheld = this file hides or crops pictures, so games get none from its category until it is mended
album-withheld-here = That file hides or crops pictures, so games get none of them until it is mended. Nothing has been deleted.
album-overtaken = Another program has changed the same thing meanwhile, and its change is kept. Not saved: “{ $text }”
album-crop-overtaken = Another program has changed this picture meanwhile, so your crop is not saved.
album-file-busy = another program keeps changing it
album-leave-title = Leave without saving?
album-leave = Leave
