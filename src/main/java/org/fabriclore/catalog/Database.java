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
import java.util.Set;
import org.fabriclore.corpus.HomeException;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteJDBCLoader;
import org.sqlite.SQLiteOpenMode;

/** One SQLite connection, shared between threads. Callers hold it only to move bytes, and decode outside. */
final class Database implements Closeable {

    interface Row<T> {
        T read(ResultSet row) throws SQLException;
    }

    /** The ways to read, best first. Each needs less writing than the one before. */
    private enum Access {
        SHARED(""),
        /** Uses the writer's lock file where there is one, and makes none. */
        UNWRITTEN("?readonly_shm=1"),
        /** Takes no lock and sees no later commit. Right only while the write-ahead log is empty. */
        FROZEN("?immutable=1");

        final String parameters;

        Access(String parameters) {
            this.parameters = parameters;
        }
    }

    private static final Set<Integer> NO_ROOM =
            Set.of(SQLiteErrorCode.SQLITE_FULL.code, SQLiteErrorCode.SQLITE_IOERR.code);
    private static final Set<Integer> NO_RIGHT =
            Set.of(SQLiteErrorCode.SQLITE_READONLY.code, SQLiteErrorCode.SQLITE_CANTOPEN.code);

    private final Path file;
    private final Access access;
    private final Connection connection;
    private final Map<String, PreparedStatement> statements = new HashMap<>();
    private Optional<FileState> seen;

    private Database(Path file, Access access, SQLiteConfig config) throws IOException {
        loadLibrary();
        config.setBusyTimeout(10_000);
        this.file = file;
        this.access = access;
        seen = FileState.of(file);
        try {
            connection = config.createConnection("jdbc:sqlite:" + file.toUri() + access.parameters);
        } catch (SQLException e) {
            throw failure(file, e);
        }
    }

    static void preload() throws HomeException {
        loadLibrary();
        SQLiteConfig unused = new SQLiteConfig();
    }

    private static void loadLibrary() throws HomeException {
        try {
            SQLiteJDBCLoader.initialize();
        } catch (Exception e) {
            throw new HomeException(
                    "SQLite could not be unpacked into the temporary folder " + System.getProperty("java.io.tmpdir")
                            + " and run from there. Name another with FABRICLORE_JAVA_OPTS=-Djava.io.tmpdir=DIR.",
                    e);
        }
    }

    /** Sees each commit as it happens, or else says that it {@link #isOutdated}. Works where nothing can be written. */
    static Database forReading(Path file) throws IOException {
        try {
            return forReading(file, Access.SHARED);
        } catch (HomeException first) {
            int code = codeOf(first.getCause());
            if (!NO_ROOM.contains(code) && !NO_RIGHT.contains(code)) {
                throw first;
            }
            boolean logged = FileState.of(file).orElseThrow(() -> first).logBytes() > 0;
            return forReading(file, logged ? Access.UNWRITTEN : Access.FROZEN);
        }
    }

    private static Database forReading(Path file, Access access) throws IOException {
        SQLiteConfig config = new SQLiteConfig();
        config.resetOpenMode(SQLiteOpenMode.CREATE);
        config.setReadOnly(access != Access.SHARED);
        // A page of results reads some sixty scattered rows, and mapping spares a copy of each one's page.
        config.setPragma(SQLiteConfig.Pragma.MMAP_SIZE, Long.toString(1L << 40));
        return new Database(file, access, config).startedWith("PRAGMA schema_version");
    }

    /** Changes stay invisible until {@link #commit}. */
    static Database forWriting(Path file) throws IOException {
        SQLiteConfig config = new SQLiteConfig();

        config.setCacheSize(-64_000);
        config.setGetGeneratedKeys(false);
        return new Database(file, Access.SHARED, config)
                .startedWith("PRAGMA journal_mode = WAL; PRAGMA journal_size_limit = 0; BEGIN IMMEDIATE");
    }

    /** Holds no lock between transactions, so that several programs can write by turns. Reading it writes nothing. */
    static Database forSharing(Path file) throws IOException {
        return new Database(file, Access.SHARED, new SQLiteConfig());
    }

    private Database startedWith(String sql) throws IOException {
        try {
            script(sql);
            return this;
        } catch (IOException e) {
            close();
            throw e;
        }
    }

    /** Whether it has to be opened anew. Reading on in a mapped file that was cut short would end the process. */
    synchronized boolean isOutdated() throws IOException {
        Optional<FileState> now = FileState.of(file);
        if (now.isEmpty()
                || seen.isEmpty()
                || !(access == Access.FROZEN ? now.equals(seen) : now.get().grewFrom(seen.get()))) {
            return true;
        }
        seen = now;
        return false;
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

    private static int codeOf(@Nullable Throwable failure) {
        return failure instanceof SQLException sql ? sql.getErrorCode() & 0xff : 0;
    }

    private static HomeException failure(Path file, SQLException cause) {
        String advice = NO_ROOM.contains(codeOf(cause))
                ? "Is the disk full? Free some space and run the command again."
                : "If it is damaged, `fabriclore reindex` mends it.";
        return new HomeException("The catalogue " + file + " failed: " + cause.getMessage() + ". " + advice, cause);
    }
}
