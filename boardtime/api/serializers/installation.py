from typing import Any

from rest_framework import serializers

from league.api.serializers.base import InputSerializer


class InstallationSerializer(serializers.Serializer[Any]):
    last_tick = serializers.DateTimeField(allow_null=True)
    ticking = serializers.BooleanField()
    last_backup = serializers.DateTimeField(allow_null=True)
    last_automatic_backup = serializers.DateTimeField(allow_null=True)
    backup_failure = serializers.CharField(
        help_text="Why the latest rolling backup failed, if it did."
    )
    second_folder = serializers.CharField(
        help_text="Where rolling backups are copied, if anywhere."
    )
    mail_enabled = serializers.BooleanField()
    mail_waiting = serializers.IntegerField()
    mail_waiting_since = serializers.DateTimeField(allow_null=True)
    mail_failing = serializers.IntegerField()
    mail_given_up = serializers.IntegerField()
    last_mail_error = serializers.CharField()


class HallSerializer(serializers.Serializer[Any]):
    open = serializers.BooleanField()
    address = serializers.CharField(help_text="What links and QR codes begin with.")


class HallInputSerializer(InputSerializer):
    open = serializers.BooleanField()


class MailInputSerializer(InputSerializer):
    address = serializers.EmailField(help_text="The sender, who gets the test message.")
    password = serializers.CharField(required=False, max_length=200)
    server = serializers.CharField(
        required=False, max_length=200, help_text="Known for the largest providers."
    )
    port = serializers.IntegerField(required=False, min_value=1, max_value=65535)
    user = serializers.CharField(
        required=False, max_length=200, help_text="The address, by default."
    )


class ResetLinkInputSerializer(InputSerializer):
    email = serializers.EmailField()


class ResetLinkSerializer(serializers.Serializer[Any]):
    url = serializers.CharField(help_text="It works once, for a day.")


class FounderInputSerializer(InputSerializer):
    email = serializers.EmailField()
    founder = serializers.BooleanField(default=True)


class BackupQuerySerializer(InputSerializer):
    automatic = serializers.BooleanField(
        default=False,
        help_text="The latest good automatic backup, instead of a new one.",
    )


class SecondFolderInputSerializer(InputSerializer):
    folder = serializers.CharField(
        allow_blank=True,
        max_length=500,
        help_text="A whole path on the server, or empty for none.",
    )
