package org.fabriclore.testing;

import java.util.List;

/** One error on three clusters: one that is described and fixed, another that is described, and one that is not. */
public final class Clusters {
    public static final String ERROR = "ibv_create_cq failed: Cannot allocate memory\n";
    public static final String COMMAND =
            "echo LimitMEMLOCK=infinity >> /etc/systemd/system/slurmd.service.d/limits.conf";

    public static final String ROCKY_SYSTEM = "We run Rocky Linux 8.6 with MLNX_OFED 5.4.\n\n"
            + printed("MT4119", "16.27.2008", "InfiniBand", "4.18.0-372.9.1.el8.x86_64");
    public static final String UBUNTU_SYSTEM =
            "We run Ubuntu 22.04.\n\n" + printed("MT4123", "20.31.1014", "Ethernet", "5.15.0-91-generic");

    /** Rocky's adapter under Ubuntu, with too little locked memory. */
    public static final String PASTE = ERROR + "\nUbuntu 22.04\n"
            + printed("MT4119", "16.35.2000", "InfiniBand", "5.15.0-105-generic")
            + "max locked memory       (kbytes, -l) 64\n";

    public static final Letter ROCKY =
            Letter.ask("rocky", "Jobs die under srun", "Our jobs die at once:\n\n" + ERROR + "\n" + ROCKY_SYSTEM);
    public static final Letter FIX = ROCKY.reply(
            "fix",
            "Hal Helper",
            "You need to raise the limit in the unit of slurmd:\n\n  " + COMMAND + "\n  systemctl daemon-reload\n");
    public static final Letter THANKS =
            FIX.reply("thanks", "Ada Asker", "Thanks, that fixed it. It also works with MLNX_OFED 5.8.");
    public static final Letter UBUNTU = Letter.ask(
                    "ubuntu", "No queues on the new rack", "Our jobs die at once:\n\n" + ERROR + "\n" + UBUNTU_SYSTEM)
            .by("Uma Other");
    public static final Letter SILENT = Letter.ask("silent", "Start-up failure", "Our jobs die at once:\n\n" + ERROR)
            .by("Sam Silent");

    public static final List<Letter> ALL = List.of(ROCKY, FIX, THANKS, UBUNTU, SILENT);

    private Clusters() {}

    private static String printed(String type, String firmware, String layer, String kernel) {
        return "CA 'mlx5_0'\n\tCA type: " + type + "\n\tFirmware version: " + firmware
                + "\n\tPort 1:\n\t\tState: Active\n\t\tLink layer: " + layer + "\n$ uname -r\n" + kernel + "\n";
    }
}
