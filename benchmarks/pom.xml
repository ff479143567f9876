<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.hotboard</groupId>
    <artifactId>hotboard-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>hotboard-benchmarks</artifactId>
  <description>Measures Hotboard beside its baselines. Not part of the product.</description>

  <dependencies>
    <dependency>
      <groupId>dev.hotboard</groupId>
      <artifactId>hotboard-app</artifactId>
    </dependency>
  </dependencies>

  <build>
    <finalName>hotboard-benchmarks</finalName>
    <plugins>
      <!-- The ranker's tests and the benchmark share one brute-force count. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compileSourceRoots>
                <root>${project.basedir}/src/main/java</root>
                <root>${project.basedir}/../ranking-rules/src/test/java/dev/hotboard/ranking/testing</root>
              </compileSourceRoots>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
