package org.fabriclore.catalog;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fabriclore.corpus.HomeException;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteOpenMode;

/** One SQLite connection, shared between threads. Callers hold it only to move bytes, and decode outside. */
final class Database implements Closeable {

    interface Row<T> {
        T read(ResultSet row) throws SQLException;
    }

    private final Path file;
    private final Connection connection;
    private final Map<String, PreparedStatement> statements = new HashMap<>();

    private Database(Path file, Connection connection) {
        this.file = file;
        this.connection = connection;
    }

    /** Sees each commit as it happens. */
    static Database forReading(Path file) throws IOException {
        SQLiteConfig config = new SQLiteConfig();
        config.resetOpenMode(SQLiteOpenMode.CREATE);
        // A page of results reads some sixty scattered rows, and mapping spares a copy of each one's page.
        config.setPragma(SQLiteConfig.Pragma.MMAP_SIZE, Long.toString(1L << 40));
        return open(file, config);
    }

    /** Changes stay invisible until {@link #commit}. */
    static Database forWriting(Path file) throws IOException {
        SQLiteConfig config = new SQLiteConfig();
        config.setPageSize(16_384);
        config.setCacheSize(-64_000);
        config.setGetGeneratedKeys(false);
        Database database = open(file, config);
        database.script("PRAGMA journal_mode = WAL; PRAGMA journal_size_limit = 0; BEGIN IMMEDIATE");
        return database;
    }

    /** Holds no lock between transactions, so that several programs can write by turns. Reading it writes nothing. */
    static Database forSharing(Path file) throws IOException {
        return open(file, new SQLiteConfig());
    }

    private static Database open(Path file, SQLiteConfig config) throws IOException {
        config.setBusyTimeout(10_000);
        try {
            return new Database(file, config.createConnection("jdbc:sqlite:" + file.toUri()));
        } catch (SQLException e) {
            throw failure(file, e);
        }
    }

    synchronized void script(String sql) throws IOException {
        try (Statement statement = connection.createStatement()) {
            statement.executeUpdate(sql);
        } catch (SQLException e) {
            throw failure(file, e);
        }
    }

    synchronized void update(String sql, @Nullable Object... values) throws IOException {
        try {
            bind(sql, values).executeUpdate();
        } catch (SQLException e) {
            throw failure(file, e);
        }
    }

    synchronized <T> List<T> all(String sql, Row<T> row, @Nullable Object... values) throws IOException {
        try (ResultSet rows = bind(sql, values).executeQuery()) {
            List<T> found = new ArrayList<>();
            while (rows.next()) {
                found.add(row.read(rows));
            }
            return found;
        } catch (SQLException e) {
            throw failure(file, e);
        }
    }

    <T> Optional<T> first(String sql, Row<T> row, @Nullable Object... values) throws IOException {
        return all(sql, row, values).stream().findFirst();
    }

    List<String> strings(String sql, @Nullable Object... values) throws IOException {
        return all(sql, row -> row.getString(1), values);
    }

    long number(String sql, @Nullable Object... values) throws IOException {
        return first(sql, row -> row.getLong(1), values).orElse(0L);
    }

    void commit() throws IOException {
        script("COMMIT; BEGIN IMMEDIATE");
    }

    /** Drops what was not committed. */
    @Override
    public synchronized void close() throws IOException {
        try {
            connection.close();
        } catch (SQLException e) {
            throw failure(file, e);
        }
    }

    private PreparedStatement bind(String sql, @Nullable Object... values) throws SQLException {
        PreparedStatement statement = statements.get(sql);
        if (statement == null || statement.isClosed()) {
            statement = connection.prepareStatement(sql);
            statements.put(sql, statement);
        }
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
        return statement;
    }

    private static HomeException failure(Path file, SQLException cause) {
        int code = cause.getErrorCode() & 0xff;
        String advice = code == SQLiteErrorCode.SQLITE_FULL.code || code == SQLiteErrorCode.SQLITE_IOERR.code
                ? "Is the disk full? Free some space and run the command again."
                : "If it is damaged, `fabriclore reindex` mends it.";
        return new HomeException("The catalogue " + file + " failed: " + cause.getMessage() + ". " + advice, cause);
    }
}
