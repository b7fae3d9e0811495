<?xml version="1.0" encoding="UTF-8"?>
<!-- For any system that has Java. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>archive</id>
  <formats>
    <format>tar.gz</format>
  </formats>
  <componentDescriptors>
    <componentDescriptor>folder.xml</componentDescriptor>
  </componentDescriptors>
  <files>
    <file>
      <source>ibtriage.cmd</source>
      <lineEnding>crlf</lineEnding>
      <fileMode>0644</fileMode>
    </file>
  </files>
</assembly>
