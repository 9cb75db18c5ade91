@param String fault
@param boolean focus = true
<%-- Lets a password manager keep the token. --%>
<input autocomplete="username" value="owner" hidden>
@if(!fault.isEmpty())<p class="note fault" id="fault" role="alert">${fault}</p>@endif
<p class="choices">
  <label>Owner's token <input type="password" name="token" autocomplete="current-password" required autofocus="${focus}" aria-describedby="${fault.isEmpty() ? null : "fault"}"></label>
</p>
