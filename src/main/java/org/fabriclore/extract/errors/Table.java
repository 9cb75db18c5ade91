package org.fabriclore.extract.errors;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;

/** Reads this package's data files: a row a line, columns parted by {@code ::}. A row may go on in indented lines. */
final class Table {

    private static final Pattern COLUMN = Pattern.compile(" :: ");
    private static final Pattern ITEM = Pattern.compile(", ");

    private Table() {}

    static List<List<String>> rows(String file) {
        try (InputStream in = requireNonNull(Table.class.getResourceAsStream("/errors/" + file), file)) {
            return new String(in.readAllBytes(), UTF_8)
                    .replace("\n    ", " :: ")
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .map(line -> List.of(COLUMN.split(line, -1)))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The comma-separated items of a column; a dash stands for none. */
    static List<String> items(String column) {
        return column.equals("-") ? List.of() : List.of(ITEM.split(column, -1));
    }

    /** All items of a file that has one column. */
    static List<String> list(String file) {
        return rows(file).stream().flatMap(row -> items(row.get(0)).stream()).toList();
    }
}
