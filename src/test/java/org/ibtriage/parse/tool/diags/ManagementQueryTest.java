package org.ibtriage.parse.tool.diags;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.tuple;

import java.util.Map;
import org.ibtriage.observation.Detail;
import org.ibtriage.observation.Observation.NodeSeen;
import org.ibtriage.observation.Observation.PortSeen;
import org.ibtriage.observation.Observation.RoutesListed;
import org.ibtriage.observation.Observation.SubnetManagerSeen;
import org.ibtriage.observation.Observation.SubnetManagerSeen.Role;
import org.ibtriage.observation.PortStatus;
import org.ibtriage.observation.Ref;
import org.ibtriage.value.Guid;
import org.ibtriage.value.Lid;
import org.ibtriage.value.LinkRate;
import org.ibtriage.value.NodeKind;
import org.ibtriage.value.Speed;
import org.junit.jupiter.api.Test;

/** ibportstate, smpquery, sminfo, saquery, and the tables of names and routes. */
class ManagementQueryTest {
    private static final String PORT_STATE = """
            Switch PortInfo:
            # Port info: Lid 6 port 3
            LinkState:...............Active
            PhysLinkState:...........LinkUp
            Lid:.....................0
            LinkWidthSupported:......1X or 4X or 2X
            LinkWidthActive:.........4X
            LinkSpeedSupported:......2.5 Gbps or 5.0 Gbps or 10.0 Gbps
            LinkSpeedActive:.........10.0 Gbps
            LinkSpeedExtSupported:...14.0625 Gbps or 25.78125 Gbps
            LinkSpeedExtActive:......No Extended Speed
            # MLNX ext Port info: Lid 6 port 3
            LinkSpeedSupported:......0x01
            LinkSpeedActive:.........0x01
            Peer PortInfo:
            # Port info: Lid 6 DR path slid 1; dlid 65535; 0,3 port 1
            LinkState:...............Active
            Lid:.....................21
            LinkWidthSupported:......1X or 4X
            LinkSpeedExtSupported:...14.0625 Gbps
            """;

    @Test
    void ibportstateGivesFdr10ThePeerAndWhatBothCouldDo() {
        PortSeen seen = Parsed.of(PORT_STATE).port(6, 3);
        assertThat(seen.status())
                .extracting(PortStatus::rate, PortStatus::supported, PortStatus::possible)
                .containsExactly(new LinkRate(4, Speed.FDR10), new LinkRate(4, Speed.EDR), new LinkRate(4, Speed.FDR));
        assertThat(seen.peer()).isEqualTo(Ref.NONE.withLid(new Lid(21)).withPort(1));
    }

    @Test
    void anExtendedSpeedOverridesTheBaseSpeed() {
        Parsed parsed = Parsed.of(PORT_STATE.replace("No Extended Speed", "25.78125 Gbps"));
        assertThat(parsed.port(6, 3).status().rate().speed()).isEqualTo(Speed.EDR);
    }

    @Test
    void aPortWithNoLidIsReportedAndNotGuessed() {
        Parsed parsed = Parsed.of(Parsed.sample("ibportstate-routed.txt"));
        assertThat(parsed.only(PortSeen.class).port().lid()).isEqualTo(new Lid(4));
        assertThat(parsed.problems()).singleElement().asString().contains("directed route");
    }

    @Test
    void readsSmpquery() {
        assertThat(Parsed.of(Parsed.sample("smpquery-portinfo.txt"))
                        .port(2, 2)
                        .status()
                        .rate())
                .isEqualTo(new LinkRate(1, Speed.QDR));
        assertThat(Parsed.of(Parsed.sample("smpquery-nodeinfo.txt"))
                        .port(1, 1)
                        .port()
                        .guid())
                .isEqualTo(new Guid(0x0a11ce0300000100L));
        assertThat(Parsed.of("Node Description:....leaf01", null, "smpquery nodedesc 2")
                        .only(NodeSeen.class)
                        .node())
                .isEqualTo(Ref.NONE.withLid(new Lid(2)).withDescription("leaf01"));
        assertThat(Parsed.of("LinkWidthActive:....1X", null, "smpquery portinfo 9 2 | grep Act")
                        .port(9, 2)
                        .status()
                        .rate())
                .isEqualTo(new LinkRate(1, null));
    }

    @Test
    void readsSubnetManagers() {
        Parsed parsed = Parsed.of(Parsed.sample("saquery.txt") + """
                sminfo: sm lid 8 sm guid 0xa11ce0300000201, activity count 41 priority 3 state 2 SMINFO_STANDBY
                IsSM ports
                PortInfoRecord dump:
                    EndPortLid..............9
                    PortNum.................1
                    master_sm_base_lid......1
                IsSMdisabled ports
                PortInfoRecord dump:
                    EndPortLid..............10
                """);
        assertThat(parsed.all(SubnetManagerSeen.class))
                .extracting("port.lid.value", "role")
                .containsExactlyInAnyOrder(tuple(1, Role.MASTER), tuple(8, Role.STANDBY), tuple(9, Role.UNKNOWN));
        assertThat(parsed.only(NodeSeen.class).node())
                .extracting(Ref::kind, Ref::port)
                .containsExactly(NodeKind.SWITCH, null);
    }

    @Test
    void readsANodeNameMap() {
        NodeSeen seen = Parsed.of("# 0x0a11ce0300b00000 \"gone\"\n0x0a11ce0300a00000 \"rack 4 top\"")
                .only(NodeSeen.class);
        assertThat(seen.details()).containsExactly(entry(Detail.SITE_NAME, "rack 4 top"));
    }

    @Test
    void readsForwardingTablesAndNamesEachDestinationOnce() {
        Parsed parsed = Parsed.of(Parsed.sample("dump_fts.txt"));
        assertThat(parsed.all(RoutesListed.class))
                .extracting(
                        routes -> routes.exits().size(),
                        routes -> routes.exits().get(new Lid(5)))
                .containsExactlyInAnyOrder(tuple(7, 10), tuple(7, 12));
        assertThat(parsed.all(NodeSeen.class)).hasSize(7);
        assertThat(parsed.problems()).isEmpty();
    }

    @Test
    void aCutTableGivesWhatItHolds() {
        Parsed parsed = Parsed.of("""
                Unicast lids [0x0-0x9] of switch Lid 2 guid 0x0a11ce0300a00000 (leaf01):
                0x0001 200 : (unknown node and type)
                0x0002 255 : (illegal port)
                0x0001 004 : (unknown node and type)
                """);
        assertThat(parsed.only(RoutesListed.class).exits()).isEqualTo(Map.of(new Lid(1), 200));
        assertThat(parsed.problems()).singleElement().asString().contains("cut short");
    }
}
