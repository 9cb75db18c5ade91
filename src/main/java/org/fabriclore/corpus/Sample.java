package org.fabriclore.corpus;

import java.io.Closeable;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The invented mail that ships in the jar, for a home that has no real mail. Its files are readable until closed. */
public final class Sample implements Closeable {

    private static final String FOLDER = "/corpus/sample";

    private final @Nullable FileSystem jar;
    private final Path root;

    private Sample(@Nullable FileSystem jar, Path root) {
        this.jar = jar;
        this.root = root;
    }

    public static Sample open() throws IOException {
        URL folder = Objects.requireNonNull(Sample.class.getResource(FOLDER), "The sample is missing from the build");
        try {
            if (folder.openConnection() instanceof JarURLConnection inJar) {
                FileSystem jar =
                        FileSystems.newFileSystem(Path.of(inJar.getJarFileURL().toURI()));
                return new Sample(jar, jar.getPath(FOLDER));
            }
            return new Sample(null, Path.of(folder.toURI()));
        } catch (URISyntaxException e) {
            throw new IOException("Cannot open the sample at " + folder, e);
        }
    }

    public List<StoredFile> files() throws IOException {
        List<StoredFile> files = new ArrayList<>();
        for (Path list : Disk.children(root)) {
            if (Files.isDirectory(list)) {
                Origin origin = new Origin(root.relativize(list).toString(), true, null);
                for (StoredFile file : Shelf.filesBelow(list, origin)) {
                    // Times in a jar are those of the build.
                    String stamp = Integer.toString(Arrays.hashCode(Files.readAllBytes(file.path())));
                    files.add(new StoredFile(origin, file.name(), file.path(), file.bytes(), stamp));
                }
            }
        }
        return files;
    }

    @Override
    public void close() throws IOException {
        if (jar != null) {
            jar.close();
        }
    }
}
