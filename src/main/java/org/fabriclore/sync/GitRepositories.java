package org.fabriclore.sync;

import java.io.IOException;
import java.nio.file.Path;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.lib.ConfigConstants;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.storage.file.FileBasedConfig;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.util.FS;
import org.eclipse.jgit.util.SystemReader;
import org.fabriclore.corpus.Disk;
import org.jspecify.annotations.Nullable;

/** Opens git repositories on disk with JGit, which is kept from the user's git settings and from running programs. */
final class GitRepositories {

    static final String MASTER = Constants.R_HEADS + Constants.MASTER;

    static {
        SystemReader.setInstance(new SystemReader.Delegate(SystemReader.getInstance()) {
            @Override
            public FileBasedConfig openUserConfig(Config parent, FS files) {
                return new FixedSettings(files);
            }

            @Override
            public FileBasedConfig openSystemConfig(Config parent, FS files) {
                return new FixedSettings(files);
            }

            @Override
            public FileBasedConfig openJGitConfig(Config parent, FS files) {
                return new FixedSettings(files);
            }
        });
    }

    private GitRepositories() {}

    static Repository open(Path folder) throws IOException {
        try {
            return new FileRepositoryBuilder()
                    .setGitDir(folder.toFile())
                    .setBare()
                    .setMustExist(true)
                    .build();
        } catch (IllegalArgumentException badSettings) {
            throw new IOException(badSettings.getMessage(), badSettings);
        }
    }

    /** Opens a clone of our own. Where it is absent or cannot be opened, an empty one takes its place. */
    static Repository openOrCreate(Path folder) throws IOException {
        try {
            return open(folder);
        } catch (IOException absentOrDamaged) {
            Disk.deleteTree(folder);
            Repository created = new FileRepositoryBuilder()
                    .setGitDir(folder.toFile())
                    .setBare()
                    .build();
            created.create(true);
            return created;
        }
    }

    /** Null for a repository without commits. public-inbox writes to master, wherever HEAD points. */
    static @Nullable ObjectId tipOf(Repository repository) throws IOException {
        Ref tip = repository.getRefDatabase().firstExactRef(MASTER, Constants.HEAD);
        return tip == null ? null : tip.getObjectId();
    }

    /** Settings that are in no file. */
    private static final class FixedSettings extends FileBasedConfig {

        FixedSettings(FS files) {
            super(null, null, files);
        }

        /** JGit would measure how finely files are dated, for seconds and by writing into the repository that it reads. */
        @Override
        public @Nullable String getString(String section, String subsection, String name) {
            return section.equals(ConfigConstants.CONFIG_FILESYSTEM_SECTION) ? "2 seconds" : null;
        }

        @Override
        public void load() {}

        @Override
        public void save() {}

        @Override
        public boolean isOutdated() {
            return false;
        }
    }
}
