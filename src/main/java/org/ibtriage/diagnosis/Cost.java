package org.ibtriage.diagnosis;

/** What a candidate pays for being one more incident. Of two that explain the same, the cheaper wins. */
enum Cost {
    /** A record states it, such as an administrator's command or the scheduler's history, so it wins any tie. */
    RECORDED(4.3),
    /** Its effects look like faults of their own, so it wins a tie with them. */
    ROOT_CAUSE(4.4),
    /** About the weight of one strong finding, which is what one fault saves over two. */
    USUAL(4.5),
    /** It loses a tie, since the same signs more often have a usual cause. */
    RARER(4.6),
    /** It seldom ends a job, so a fault that fits a little worse still comes first. */
    SELDOM_FATAL(5),
    /** Only what the failed transfers have in common points to it. A few hosts side by side are the plainest case. */
    SHARED_BY_HOSTS(5.4),
    /** Likewise, and the paths are mostly not known. */
    SHARED_SWITCH(5.5),
    /** Likewise; a link is so narrow that its score would otherwise beat its switch by chance. */
    SHARED_LINK(5.7),
    /** It only says that the fault lies elsewhere, so the link that shows the damage comes first. */
    SECOND_HAND(6),
    /** It only slows a fabric down, so it comes behind the faults that lose data. */
    ONLY_SLOWS(6.5);

    final double points;

    Cost(double points) {
        this.points = points;
    }
}
