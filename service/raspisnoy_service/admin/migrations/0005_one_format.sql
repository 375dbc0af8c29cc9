-- Every game is listed, whatever the format in which it was begun. The column's indexes go with it.
ALTER TABLE games DROP format;
