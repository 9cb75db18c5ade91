package org.fabriclore.sync;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.eclipse.jgit.internal.storage.dfs.DfsRepositoryDescription;
import org.eclipse.jgit.internal.storage.dfs.InMemoryRepository;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.Repository;
import org.fabriclore.archive.Fixtures;
import org.fabriclore.archive.ReaderFuzzer;
import org.fabriclore.corpus.Disk;
import org.fabriclore.testing.Seeds;

/**
 * A target for Jazzer, for all that a sync parses. The bytes are taken as a page, an address, a journal and the commits
 * of a public-inbox. Nothing is fetched.
 */
public final class LinkFuzzer {

    private static final ArchiveAddress SITE = ArchiveAddress.at("https://lists.example.org/list/ib@example.org/");
    private static final String COMMIT = "tree %s\n%sauthor A <a> 0 +0000\ncommitter A <a> 0 +0000\n\n%s";

    private LinkFuzzer() {}

    public static void main(String[] args) throws IOException {
        List<Object> seeds = new ArrayList<>(ReaderFuzzer.seeds());
        String id = "0123456789".repeat(4);
        seeds.addAll(List.of(
                Fixtures.linksTo("/hyperkitty/", "../2009/3/", "../msg00012.html", "../maillist.html", "_/text/help/"),
                "https://git.example.org:8443/www.git#path=lists/users&base-url=https://example.org/users",
                "http://example.org/ib/export.mbox.gz?start=2009-03-01",
                "http://example.org/ib/2009:03.html",
                "socks5://ann:secret@example.org:1080",
                "{\"name\":\"a\",\"state\":\"WANTED\",\"label\":\"\",\"etag\":\"b\",\"modified\":\"\"}\n",
                "100644 m\0" + id.substring(20) + "\f100644 d\0" + id.substring(20) + "\fpurged " + id,
                "100644 01/" + id.substring(2) + "\0" + id.substring(20)));
        Seeds.write(args[0], seeds);
    }

    public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
        Path folder = Files.createTempDirectory("fabriclore-test");
        try {
            page(Files.write(folder.resolve("journal.jsonl"), bytes));
            assertThat(new Journal(folder).wanted()).doesNotContainNull();
        } finally {
            Disk.deleteTree(folder);
        }
        String text = new String(bytes, UTF_8);
        address(text);
        proxy(text);
        inbox(text.split("\f", 20));
    }

    /** Whatever a page says, it leads only to plain names below the archive's address. */
    private static void page(Path page) throws IOException {
        PageLinks links = PageLinks.of(page, "2009-March/thread.html", SITE);
        for (String name : links.labels().keySet()) {
            assertThat(SITE.addressOf(name).normalize().toString())
                    .startsWith(SITE.base().toString());
            assertThat(name.split("/", -1)).doesNotContain("..");
        }
        assertThat(links.indexes()).containsAll(Periods.closed(links.indexes(), Instant.EPOCH.plusSeconds(1L << 31)));
        assertThat(MailArchiveSource.isAt(SITE, links) && links.mails().isEmpty())
                .isFalse();
    }

    /** An address is refused, or kept in a form that means the same at the next sync. */
    private static void address(String typed) {
        String kept;
        try {
            kept = Sync.normalize(typed);
        } catch (IllegalArgumentException refused) {
            assertThat(refused.getMessage()).endsWith(".");
            return;
        }
        assertThat(Sync.normalize(kept)).isEqualTo(kept);
        ArchiveAddress site = ArchiveAddress.at(kept);
        for (URI asked : List.of(site.withoutSlash(), site.asFile().withoutSlash(), site.addressOf(site.front()))) {
            assertThat(ArchiveAddress.shareHost(site.base(), asked)).isTrue();
        }
    }

    private static void proxy(String setting) {
        try {
            assertThat(Proxies.to(SITE.base(), Map.of("https_proxy", setting)).port())
                    .isBetween(0, 0xffff);
        } catch (SiteFailure refused) {
            assertThat(refused).hasMessageContaining("proxy");
        }
    }

    /** Each piece is both the tree and the message of a commit. Every commit is read, or named as damaged. */
    private static void inbox(String[] pieces) throws IOException {
        try (Repository repository = new InMemoryRepository(new DfsRepositoryDescription());
                ObjectInserter objects = repository.newObjectInserter()) {
            ObjectId tip = null;
            for (String piece : pieces) {
                ObjectId tree = objects.insert(Constants.OBJ_TREE, piece.getBytes(UTF_8));
                String parent = tip == null ? "" : "parent " + tip.name() + "\n";
                tip = objects.insert(
                        Constants.OBJ_COMMIT,
                        COMMIT.formatted(tree.name(), parent, piece).getBytes(UTF_8));
            }
            objects.flush();
            InboxHistory history = InboxHistory.read(repository, tip, null);
            assertThat(history.length()).isEqualTo(pieces.length);
            assertThat(history.isWhole()).isEqualTo(history.damage().isEmpty());
        }
    }
}
