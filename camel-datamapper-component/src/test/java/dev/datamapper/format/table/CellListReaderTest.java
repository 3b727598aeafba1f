package dev.datamapper.format.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.Input;
import dev.datamapper.problem.Limits;
import java.io.Closeable;
import java.math.BigDecimal;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.Test;

class CellListReaderTest {
    private final CellListReader reader = new CellListReader(ReadOptions.of(null), Limits.DEFAULT);

    @Test
    void findsTheHeaderAmongLists() {
        List<List<String>> rows =
                List.of(List.of("Staff"), List.of("ID", "name"), List.of(" 1 ", ""), List.of(""), List.of("2"));
        Tables.Result result = Tables.read(reader, Input.ofObjects(rows), Tables.columns("Id", "Name"));
        assertThat(result.shown()).isEqualTo("[{Id=1, Name=null}]");
        assertThat(result.malformed)
                .containsExactly("5: the row has 1 cell, but there are 2 columns: if rows leave off their last cells,"
                        + " set source.ragged: true {ID=2}");
    }

    @Test
    void keepsTheTypesOfCells() {
        List<List<Object>> rows = List.of(List.of("A"), List.of(1.234), List.of(7), List.of(true));
        assertThat(Tables.read(reader, Input.ofObjects(rows), Tables.columns("A"))
                        .column("A"))
                .containsExactly(new BigDecimal("1.234"), new BigDecimal("7"), true);
    }

    @Test
    void closesALazyIteratorWhenReadingFails() {
        Lazy lazy = new Lazy();
        assertThatThrownBy(() -> Tables.read(reader, Input.ofObjects(lazy), Tables.columns("Id")))
                .hasMessageStartingWith("there is no column 'Id'");
        assertThat(lazy.closed).isTrue();
    }

    private static final class Lazy implements Iterator<List<String>>, Closeable {
        boolean closed;

        @Override
        public boolean hasNext() {
            return true;
        }

        @Override
        public List<String> next() {
            return List.of("other");
        }

        @Override
        public void close() {
            closed = true;
        }
    }
}
