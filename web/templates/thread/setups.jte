@import org.fabriclore.web.view.*
@param ThreadPage page
!{var table = page.setups();}
@if(!table.rows().isEmpty())
  <section class="card scrolls" aria-label="Setups tried" tabindex="0">
    <table class="setups">
      <caption>Setups tried@if(table.leftOut() > 0) (${table.leftOut()} more are in later mails)@endif</caption>
      <thead><tr>
        <th scope="col">Outcome</th>
        @for(var column : table.columns())<th scope="col">${column.label()}</th>@endfor
        <th scope="col">Said in</th>
      </tr></thead>
      <tbody>
      @for(var row : table.rows())
        <tr>
          <th scope="row"><span class="outcome ${row.outcome().key()}">${Words.capital(row.outcome().key())}</span></th>
          @for(var column : table.columns())
            <td>@for(var fact : table.cell(row, column))@template.thread.fact(fact = fact)@endfor</td>
          @endfor
          <td><a href="${row.url()}">#${page.number(row.messageId())}${row.line() == 0 ? "" : ", line " + row.line()}</a></td>
        </tr>
      @endfor
      </tbody>
    </table>
  </section>
@endif
