package org.ibtriage.rules;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.ibtriage.config.SiteConfig;
import org.ibtriage.config.Threshold;
import org.ibtriage.glossary.Glossary;
import org.ibtriage.model.Occurrence;
import org.ibtriage.model.Part;
import org.ibtriage.model.Picture;
import org.ibtriage.observation.EventKind;
import org.ibtriage.observation.Section;
import org.ibtriage.value.AsyncEvent;
import org.ibtriage.value.CompletionStatus;

final class AdapterHealthRule extends Rule {
    AdapterHealthRule() {
        super(
                "adapter-health",
                "Adapter firmware, heat and power",
                "The driver logs it when an adapter's firmware stops, overheats, lacks power or no longer sends. Programs see the same as a fatal device event. One failed firmware command proves nothing.",
                List.of(Need.HOST_LOG, Need.JOB_LOG),
                Threshold.CHIP_TEMPERATURE);
    }

    @Override
    public Stream<Finding> check(Picture picture, SiteConfig config) {
        List<Occurrence> fatal =
                picture.events(event -> event.kind() == EventKind.ADAPTER_ERROR || event.is(AsyncEvent.DEVICE_FATAL));
        List<Occurrence> local = picture.events(event -> event.means(CompletionStatus.Meaning.ADAPTER)
                && event.witness() != null
                && !event.followsFabricError());
        // Many sound servers understate their slots' power at every boot, so it matters only in a lone log.
        boolean askedAbout = picture.hasOnly(Section.Kind.HOST_LOG);
        return Stream.of(
                        perPart(fatal, Sign.ADAPTER_ERROR, "reported an internal error of the adapter")
                                .map(finding -> finding.weighing(Finding.STRONG).critical(true)),
                        grouped(local, event -> Objects.requireNonNull(event.witness()))
                                .map(group -> {
                                    Part witness =
                                            Objects.requireNonNull(group.get(0).witness());
                                    return finding(
                                                    Sign.ADAPTER_ERROR,
                                                    witness,
                                                    witness.label() + " had a transfer fail: "
                                                            + Glossary.of(group.get(0)
                                                                            .status()
                                                                            .orElseThrow())
                                                                    .plain() + ".")
                                            .from(group)
                                            .weighing(Finding.WEAK);
                                }),
                        perPart(
                                        picture.events(EventKind.ADAPTER_HOT),
                                        Sign.ADAPTER_STRESS,
                                        "warned that the adapter is too hot")
                                .map(finding -> finding.weighing(Finding.STRONG)),
                        perPart(
                                        picture.events(EventKind.ADAPTER_POWER),
                                        askedAbout ? Sign.ADAPTER_STRESS : Sign.ADAPTER_NOTICE,
                                        "warned that its slot supplies too little power")
                                .map(finding -> finding.weighing(askedAbout ? Finding.WEAK : Finding.NONE)),
                        Overheating.among(this, picture, config, Sign.ADAPTER_STRESS, node -> !node.isSwitch()),
                        perPart(
                                        picture.events(EventKind.SEND_QUEUE_STUCK),
                                        Sign.QUEUE_STUCK,
                                        "could not send: its queue did not move")
                                .map(finding -> finding.weighing(Finding.CLEAR)),
                        perPart(
                                picture.events(EventKind.ADAPTER_NOTICE),
                                Sign.ADAPTER_NOTICE,
                                "logged a minor complaint of the driver"))
                .flatMap(findings -> findings)
                .map(finding -> finding.span() == Finding.Span.AT_ITS_TIMES && finding.sign() != Sign.QUEUE_STUCK
                        ? finding.lasting(Finding.Span.FROM_THEN_ON)
                        : finding);
    }
}
