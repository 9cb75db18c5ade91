package org.fabriclore.sync;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheBuilder;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.lib.CommitBuilder;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.transport.PacketLineOut;
import org.eclipse.jgit.transport.RefAdvertiser;
import org.eclipse.jgit.transport.UploadPack;

/** A bare git repository that a test fills, and serves as a forge or an inbox would. It needs no git program. */
final class GitFixture {

    private static final PersonIdent ANN = new PersonIdent("Ann Lee", "ann@example.org", Instant.EPOCH, ZoneOffset.UTC);

    final Path folder;
    boolean filters = true;

    GitFixture(Path folder) throws IOException {
        this.folder = folder;
        GitRepositories.openOrCreate(folder).close();
    }

    static String mail(int n) {
        return "From: Ann Lee <ann@example.org>\nDate: Mon, 2 Mar 2009 09:15:00 +0000\nSubject: port %1$d is down\nMessage-ID: <%1$d@example.org>\n\nPort %1$d stays in INIT.\n"
                .formatted(n);
    }

    static ObjectId blobOf(String content) {
        return new ObjectInserter.Formatter().idFor(Constants.OBJ_BLOB, content.getBytes(UTF_8));
    }

    /** As a v2 inbox adds mail. */
    GitFixture deliver(int... mails) throws IOException {
        for (int n : mails) {
            commit("mail", Map.of("m", mail(n)));
        }
        return this;
    }

    GitFixture remove(int n) throws IOException {
        return commit("rm", Map.of("d", mail(n)));
    }

    /** What a purge leaves of a mail's commit. */
    GitFixture purged(int n) throws IOException {
        return commit("purged " + blobOf(mail(n)).name(), Map.of("m", ""));
    }

    /** Starts the history anew. */
    GitFixture rewrite() throws IOException {
        Files.delete(folder.resolve(GitRepositories.MASTER));
        return this;
    }

    /** The commit has these files and no others. */
    GitFixture commit(String message, Map<String, String> files) throws IOException {
        try (Repository repository = GitRepositories.open(folder);
                ObjectInserter objects = repository.newObjectInserter()) {
            DirCache tree = DirCache.newInCore();
            DirCacheBuilder builder = tree.builder();
            for (Map.Entry<String, String> file : files.entrySet()) {
                DirCacheEntry entry = new DirCacheEntry(file.getKey());
                entry.setFileMode(FileMode.REGULAR_FILE);
                entry.setObjectId(
                        objects.insert(Constants.OBJ_BLOB, file.getValue().getBytes(UTF_8)));
                builder.add(entry);
            }
            builder.finish();
            CommitBuilder commit = new CommitBuilder();
            commit.setTreeId(tree.writeTree(objects));
            commit.setParentIds(
                    Stream.ofNullable(GitRepositories.tipOf(repository)).toList());
            commit.setAuthor(ANN);
            commit.setCommitter(ANN);
            commit.setMessage(message);
            Files.writeString(
                    folder.resolve(GitRepositories.MASTER),
                    objects.insert(commit).name() + "\n");
        }
        return this;
    }

    void lose(String content) throws IOException {
        String id = blobOf(content).name();
        Files.delete(folder.resolve("objects/" + id.substring(0, 2) + "/" + id.substring(2)));
    }

    GitFixture serve(LoopbackSite site, String path) {
        site.always(path + "/info/refs", exchange -> answer(exchange, true));
        site.always(path + "/git-upload-pack", exchange -> answer(exchange, false));
        return this;
    }

    private void answer(HttpExchange exchange, boolean refs) throws IOException {
        try (Repository repository = GitRepositories.open(folder)) {
            repository.getConfig().setBoolean("uploadpack", null, "allowfilter", filters);
            try (UploadPack upload = new UploadPack(repository)) {
                upload.setBiDirectionalPipe(false);
                upload.setRequestPolicy(UploadPack.RequestPolicy.ANY);
                upload.setExtraParameters(exchange.getRequestHeaders().getOrDefault("Git-Protocol", List.of()));
                exchange.getResponseHeaders()
                        .add("Content-Type", "application/x-git-upload-pack-" + (refs ? "advertisement" : "result"));
                exchange.sendResponseHeaders(200, 0);
                if (refs) {
                    PacketLineOut lines = new PacketLineOut(exchange.getResponseBody());
                    upload.sendAdvertisedRefs(new RefAdvertiser.PacketLineOutRefAdvertiser(lines), "git-upload-pack");
                } else {
                    boolean packed = exchange.getRequestHeaders().containsKey("Content-Encoding");
                    upload.upload(
                            packed ? new GZIPInputStream(exchange.getRequestBody()) : exchange.getRequestBody(),
                            exchange.getResponseBody(),
                            null);
                }
            }
        }
    }
}
