"""`sign-in` is routed by campaigns.home, which knows how to adopt a guest's things."""

from django.urls import path

from accounts import device_pages, passwords, views

urlpatterns = [
    path("account/", views.account, name="account"),
    path("account/name/", views.give_name, name="give-name"),
    path("account/sign-up/", views.sign_up, name="sign-up"),
    path("account/sign-out/", views.sign_out, name="sign-out"),
    path("account/devices/", device_pages.devices, name="devices"),
    path("account/devices/link/", device_pages.device_link, name="device-link"),
    path("account/password/", passwords.change_password, name="change-password"),
    path("account/password/forgot/", passwords.forgot_password, name="forgot-password"),
    path("account/password/reset/<uidb64>/<token>/", passwords.ResetPassword.as_view(), name="reset-password"),
]
