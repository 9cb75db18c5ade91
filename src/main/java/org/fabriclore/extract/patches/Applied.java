package org.fabriclore.extract.patches;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Word that a maintainer has taken a patch.
 *
 * @param said the maintainer's sentence, or the line of a backport that names the upstream commit
 * @param kernel the version that it is bound for
 */
public record Applied(
        MailExcerpt said,
        Instant date,
        @Nullable String tree,
        @Nullable String commit,
        @Nullable String kernel) {}
