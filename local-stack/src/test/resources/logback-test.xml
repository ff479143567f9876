<configuration>
  <!-- Several modules' jars carry a configuration, which Logback would report at every start. -->
  <statusListener class="ch.qos.logback.core.status.NopStatusListener"/>

  <appender name="console" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <pattern>%d{HH:mm:ss.SSS} %-5level %logger{0}: %msg%n%ex{8}</pattern>
    </encoder>
  </appender>

  <!-- These report every retry while a test keeps a server down. -Dlibrary.log=WARN shows them. -->
  <logger name="kafka" level="${library.log:-OFF}"/>
  <logger name="state.change.logger" level="${library.log:-OFF}"/>
  <logger name="org.apache.kafka" level="${library.log:-OFF}"/>
  <logger name="org.apache.kafka.streams" level="${library.log:-ERROR}"/>
  <logger name="io.debezium" level="${library.log:-OFF}"/>
  <logger name="com.github.shyiko" level="${library.log:-OFF}"/>
  <logger name="com.zaxxer.hikari" level="${library.log:-ERROR}"/>
  <logger name="org.flywaydb" level="${library.log:-ERROR}"/>
  <logger name="redis.clients" level="${library.log:-ERROR}"/>
  <logger name="com.github.benmanes.caffeine" level="${library.log:-ERROR}"/>
  <logger name="org.testcontainers" level="${library.log:-OFF}"/>
  <logger name="dev.hotboard" level="${hotboard.log:-WARN}"/>

  <root level="WARN">
    <appender-ref ref="console"/>
  </root>
</configuration>
