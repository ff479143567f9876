<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.hotboard</groupId>
    <artifactId>hotboard-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>hotboard-hot-article-streams</artifactId>
  <description>The Kafka Streams topology that counts events into lists.</description>

  <dependencies>
    <dependency>
      <groupId>dev.hotboard</groupId>
      <artifactId>hotboard-redis-projection</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.kafka</groupId>
      <artifactId>kafka-streams</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.kafka</groupId>
      <artifactId>kafka-streams-test-utils</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.hotboard</groupId>
      <artifactId>hotboard-ranking-rules</artifactId>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.hotboard</groupId>
      <artifactId>hotboard-local-stack</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.hotboard</groupId>
      <artifactId>hotboard-local-stack</artifactId>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.testcontainers</groupId>
      <artifactId>testcontainers</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.hotboard</groupId>
      <artifactId>hotboard-plumbing</artifactId>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>ch.qos.logback</groupId>
      <artifactId>logback-classic</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
