<?xml version="1.0" encoding="UTF-8"?>
<!--
  Fast DDS sends through a shared-memory segment of 0.5 MB, which is less than one camera frame.
  This profile puts a larger segment in front. It declares no network transport, so that the
  discovery settings of ROS 2 (ROS_AUTOMATIC_DISCOVERY_RANGE and others) keep their effect.
-->
<dds xmlns="http://www.eprosima.com/XMLSchemas/fastRTPS_Profiles">
  <profiles>
    <transport_descriptors>
      <transport_descriptor>
        <transport_id>large_frames</transport_id>
        <type>SHM</type>
        <!-- Three frames of 10 MB. The segment counts towards the memory of the process. -->
        <segment_size>33554432</segment_size>
      </transport_descriptor>
    </transport_descriptors>
    <participant profile_name="large_frames" is_default_profile="true">
      <rtps>
        <!-- A process that starts later may be found only at the next announcement. By default
             those come every 3 s after the first half second; here they are frequent for 10 s. -->
        <builtin>
          <discovery_config>
            <initialAnnouncements>
              <count>50</count>
              <period>
                <nanosec>200000000</nanosec>
              </period>
            </initialAnnouncements>
          </discovery_config>
        </builtin>
        <userTransports>
          <transport_id>large_frames</transport_id>
        </userTransports>
      </rtps>
    </participant>
  </profiles>
</dds>
