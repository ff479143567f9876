package dev.hotboard.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The {@linkplain Cells cells} of a row, in the order of {@link MappedTable#columns}. */
final class Row {
    private final @Nullable String[] cells;

    Row(@Nullable String[] cells) {
        this.cells = cells;
    }

    @Nullable
    String cell(int index) {
        return cells[index];
    }

    /** The first cells, where a zero date is empty. */
    List<String> key(int columns) {
        List<String> key = new ArrayList<>(columns);
        for (int i = 0; i < columns; i++) {
            key.add(Objects.toString(cells[i], ""));
        }
        return key;
    }
}
