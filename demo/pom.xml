<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.hotboard</groupId>
    <artifactId>hotboard-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>hotboard-demo</artifactId>
  <description>Made-up readers who use the public API.</description>

  <dependencies>
    <dependency>
      <groupId>dev.hotboard</groupId>
      <artifactId>hotboard-plumbing</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.hotboard</groupId>
      <artifactId>hotboard-local-stack</artifactId>
    </dependency>
  </dependencies>
</project>
