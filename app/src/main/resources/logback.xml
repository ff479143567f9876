<configuration>
  <statusListener class="ch.qos.logback.core.status.NopStatusListener"/>
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <charset>UTF-8</charset>
      <!-- Libraries repeat users' text in their messages; none of it may steer a terminal or forge a line. -->
      <pattern>%d{yyyy-MM-dd'T'HH:mm:ss.SSSX,UTC} %-5level %logger{0}: %replace(%msg){'\p{Cc}', ' '}%n%replace(%ex){'[\p{Cc}&amp;&amp;[^\n\t]]', ' '}%nopex</pattern>
    </encoder>
  </appender>

  <logger name="dev.hotboard" level="${HOTBOARD_LOG_LEVEL:-INFO}"/>
  <!-- These retry by themselves and report every attempt; Hotboard's own logs and health name the outage once. -->
  <logger name="org.apache.kafka" level="${HOTBOARD_LOG_LEVEL:-ERROR}"/>
  <logger name="kafka" level="${HOTBOARD_LOG_LEVEL:-ERROR}"/>
  <logger name="state.change.logger" level="ERROR"/>
  <!-- At a restart the local controller runs alone for a moment, and would report its own stop as an error. -->
  <logger name="kafka.server.ControllerApis" level="${HOTBOARD_LOG_LEVEL:-OFF}"/>
  <logger name="io.debezium" level="${HOTBOARD_LOG_LEVEL:-OFF}"/>
  <logger name="com.zaxxer.hikari" level="ERROR"/>
  <logger name="redis.clients" level="ERROR"/>
  <logger name="org.flywaydb" level="ERROR"/>
  <logger name="io.javalin" level="OFF"/>
  <!-- It would report each read that meets an outage, which the request's own 503 does. -->
  <logger name="com.github.benmanes.caffeine" level="ERROR"/>

  <root level="WARN">
    <appender-ref ref="stderr"/>
  </root>
</configuration>
