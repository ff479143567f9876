<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.hotboard</groupId>
    <artifactId>hotboard-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>hotboard-rejects</artifactId>
  <description>The commands that list, retry and drop parked outbox rows and dead letters.</description>

  <dependencies>
    <dependency>
      <groupId>dev.hotboard</groupId>
      <artifactId>hotboard-settings</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.hotboard</groupId>
      <artifactId>hotboard-outbox-cdc</artifactId>
    </dependency>
  </dependencies>
</project>
